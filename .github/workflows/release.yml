# A tag such as v0.2.0 publishes a release. Started by hand, it builds everything and publishes nothing.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    # The program runs where the C library is at least as new as that of its builder.
    container: ${{ startsWith(matrix.runner, 'ubuntu') && 'rust:1-bookworm' || '' }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        if: github.event_name == 'push'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: rustup update stable --no-self-update && rustup default stable
      - name: Build the archive, and play a game from it
        run: |
          archive=$(.ci/archive.sh)
          .ci/try-archive.sh "$archive"
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.runner }}
          path: target/archives/
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - run: npm ci
        working-directory: web
      - run: .ci/build-static-site.sh
        env:
          VAANDEL_SERVER: ${{ vars.VAANDEL_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist
      - name: Pack it for other hosts
        working-directory: web
        run: |
          name=vaandel-${GITHUB_REF_NAME#v}-site
          name=${name//\//-}
          mv dist "$name"
          zip -qr "$name.zip" "$name"
          sha256sum "$name.zip" >"$name.zip.sha256"
      - uses: actions/upload-artifact@v4
        with:
          name: archive-site
          path: web/vaandel-*-site.zip*
          if-no-files-found: error

  image:
    needs: [archive, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the image, and see that it serves
        run: |
          docker build --tag vaandel \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          docker run --detach --publish 127.0.0.1:1815:1815 vaandel
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:1815/api/health
      - name: Publish it
        if: github.event_name == 'push'
        env:
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            docker tag vaandel "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
            docker push "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done

  publish-archives:
    if: github.event_name == 'push'
    needs: image
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./vaandel-*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish-site:
    if: github.event_name == 'push'
    needs: image
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
