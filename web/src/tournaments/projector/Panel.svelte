<!-- @component A list in letters as large as its room allows. -->
<script lang="ts">
  import type { Panel } from './slides';

  let { panel }: { panel: Panel } = $props();
</script>

<section class={panel.kind}>
  <h2>{panel.title}</h2>
  <div class="room">
    <div class="columns" style:--rows={panel.columns[0].length} style:--columns={panel.columns.length}>
      {#each panel.columns as rows, column (column)}
        <table>
          <thead>
            <tr>
              {#each panel.headings as heading, at (at)}<th scope="col">{heading}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows as cells, row (row)}
              <tr>
                {#each cells as cell, at (at)}<td><span style:--length={cell.length}>{cell}</span></td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    /* How many letters high a column is wide. */
    --breadth: 16;
    /* A name of more characters than this is set smaller. */
    --fitting: 20;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  h2 {
    color: var(--gold);
    font-size: max(1.2rem, 4.2vmin);
  }

  .columns {
    display: flex;
    flex-direction: column;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0 0.25em;
    overflow: hidden;
    line-height: 1.3;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th {
    color: #b9c2ae;
    font-size: 0.55em;
    line-height: 2;
  }

  span {
    font-size: clamp(0.65em, 1em * var(--fitting) / var(--length), 1em);
  }

  tbody tr:nth-child(odd) {
    background: #ffffff0f;
  }

  .players {
    --breadth: 11;
  }

  .players td {
    text-align: start;
  }

  .players thead {
    visibility: hidden;
  }

  .standings,
  .pairings {
    th:first-child {
      width: 3.8em;
    }

    td:first-child {
      color: var(--gold);
    }
  }

  .standings {
    tr > :nth-child(2) {
      text-align: start;
    }

    th:nth-child(3) {
      width: 4.6em;
    }

    td:nth-child(3) {
      font-weight: 800;
    }
  }

  .pairings {
    --breadth: 26;
    --fitting: 18;

    tr > :nth-child(2) {
      color: #ffb4a6;
      text-align: end;
    }

    th:nth-child(3) {
      width: 6em;
    }

    td:nth-child(3) {
      padding: 0;
    }

    tr > :nth-child(4) {
      color: #b3cdfa;
      text-align: start;
    }
  }

  @media (orientation: portrait) {
    td {
      white-space: normal;
    }
  }

  @media (orientation: landscape) {
    .room {
      flex: 1;
      container-type: size;
    }

    .columns {
      flex-direction: row;
      align-items: start;
      gap: 1em;
      font-size: min(100cqh / (var(--rows) * 1.36 + 1.3), 100cqw / var(--columns) / var(--breadth), 8cqh);
    }

    td {
      height: min((100cqh - 1.3em) / var(--rows), 1.9em);
    }
  }
</style>
