name: Release for Android
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: cargo xtask android
      - name: Sign the APK
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/untwist.jks"
          signer=$(find "$ANDROID_HOME/build-tools" -name apksigner | sort --version-sort | tail -n 1)
          "$signer" sign --ks "$RUNNER_TEMP/untwist.jks" --ks-pass env:PASSWORD --out untwist.apk \
            src-tauri/gen/android/app/build/outputs/apk/universal/release/*-unsigned.apk
      - uses: actions/upload-artifact@v7
        with:
          name: untwist-android
          path: untwist.apk
          if-no-files-found: error
