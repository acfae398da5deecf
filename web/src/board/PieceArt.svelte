<!-- @component The shapes and pictures that every Piece refers to; mounted once. -->
<script lang="ts">
  import Sabres from '~icons/game-icons/crossed-sabres';
  import Mask from '~icons/game-icons/domino-mask';
  import Eagle from '~icons/game-icons/eagle-emblem';
  import Flag from '~icons/game-icons/flying-flag';
  import Horse from '~icons/game-icons/horse-head';
  import Crown from '~icons/game-icons/imperial-crown';
  import Lion from '~icons/game-icons/lion';
  import Medal from '~icons/game-icons/star-medal';
  import Cannon from '~icons/game-icons/cannon';
  import Horn from '~icons/game-icons/hunting-horn';
  import Chevrons from '~icons/game-icons/sergeant';
  import Stars from '~icons/game-icons/stars-stack';
  import Pick from '~icons/game-icons/dig-dug';

  const PICTURES = Object.entries({
    X: Crown,
    9: Stars,
    8: Medal,
    7: Cannon,
    6: Sabres,
    5: Horn,
    4: Chevrons,
    3: Pick,
    2: Horse,
    1: Mask,
    F: Flag,
    red: Lion,
    blue: Eagle,
  });

  // The sides differ in outline, emblem and lightness as well as in hue.
  const BLOCKS = [
    {
      side: 'red',
      outline: 'M27 5h46a20 20 0 0 1 20 20v41a20 20 0 0 1-20 20H27A20 20 0 0 1 7 66V25A20 20 0 0 1 27 5z',
      face: ['#e85b3f', '#b92c1c'],
      edge: '#751a10',
      emblem: '#fbd98e',
    },
    {
      side: 'blue',
      outline: 'M17 5h66l10 10v61L83 86H17L7 76V15z',
      face: ['#35609f', '#17305f'],
      edge: '#0b1833',
      emblem: '#c9ad6d',
    },
  ];
</script>

<svg aria-hidden="true" width="0" height="0">
  <defs>
    {#each PICTURES as [name, Picture] (name)}
      <symbol id="picture-{name}" viewBox="0 0 100 100"><Picture width="100" height="100" /></symbol>
    {/each}
    <linearGradient id="bevel" x2="0.25" y2="1">
      <stop stop-color="#fff" stop-opacity="0.6" />
      <stop offset="0.35" stop-color="#fff" stop-opacity="0.08" />
      <stop offset="1" stop-color="#fff" stop-opacity="0.16" />
    </linearGradient>
    <radialGradient id="iron" cx="0.35" cy="0.3" r="0.75">
      <stop stop-color="#6a6f78" />
      <stop offset="0.55" stop-color="#1d2026" />
      <stop offset="1" stop-color="#07080a" />
    </radialGradient>
    <g id="bomb" stroke-linecap="round" stroke-linejoin="round">
      <path d="M61 31q5-11 14-7" fill="none" stroke="#fff6dc" stroke-width="3.5" />
      <path d="M53 24l14 9-5 8A24 24 0 1 1 48 31z" fill="url(#iron)" stroke="#fff6dc" stroke-width="3" />
      <path d="M30 53q1-11 11-14" fill="none" stroke="#fff" stroke-width="3" opacity="0.7" />
      <path d="m77 13 2.5 8 7.5-1-5 6 4 7-7.5-3-4.5 6v-8l-7-4 7.5-2z" fill="#ffd451" />
    </g>
    {#each BLOCKS as { side, outline, face, edge, emblem } (side)}
      <linearGradient id="face-{side}" x2="0.35" y2="1">
        <stop stop-color={face[0]} />
        <stop offset="1" stop-color={face[1]} />
      </linearGradient>
      <g id="block-{side}" stroke-linejoin="round">
        <g fill="#14200a" stroke="#14200a" transform="translate(2 11)">
          <path d={outline} stroke-width="7" opacity="0.13" />
          <path d={outline} stroke-width="2" opacity="0.25" />
        </g>
        <g fill={edge} stroke={edge} stroke-width="3">
          <path d={outline} transform="translate(0 7.5)" />
          <path d={outline} />
        </g>
        <path d={outline} fill="url(#face-{side})" />
        <path
          d={outline}
          fill="none"
          stroke="url(#bevel)"
          stroke-width="2"
          transform="matrix(.975 0 0 .975 1.25 1.15)"
        />
      </g>
      <g id="back-{side}">
        <path
          d={outline}
          fill="none"
          stroke="#f1cf7e"
          stroke-width="1.6"
          opacity="0.5"
          transform="matrix(.83 0 0 .82 8.5 8.2)"
        />
        <use href="#picture-{side}" x="26" y="23.5" width="48" height="48" color={edge} opacity="0.7" />
        <use href="#picture-{side}" x="26" y="21.5" width="48" height="48" color={emblem} />
      </g>
    {/each}
  </defs>
</svg>

<style>
  svg {
    position: absolute;
  }
</style>
