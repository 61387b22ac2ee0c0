appId: app.chance-fair
productName: Chance Fair
icon: assets/icon.png
artifactName: chance-fair-${version}-${os}-${arch}.${ext}
directories:
  output: release

# Everything is bundled, so there are no node_modules to copy or rebuild.
files:
  - dist/{main,preload,renderer,phone}/**
  - '!**/.built'
  - '!node_modules'
npmRebuild: false
electronLanguages: [en-US, en-GB, en, en_GB]

extraResources:
  - { from: LICENSE, to: licences/chance-fair.txt }
  - { from: assets/CREDITS.md, to: licences/CREDITS.md }
  - { from: assets/fonts-licence.txt, to: licences/fonts-licence.txt }
  - { from: dist/main/licences.md, to: licences/main.md }
  - { from: dist/renderer/licences.md, to: licences/renderer.md }
  - { from: dist/phone/licences.md, to: licences/phone.md }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

win:
  # Not `portable`: its launches share one temporary folder, which each start and exit wipes.
  target: [nsis, zip]
  executableName: chance-fair
nsis:
  artifactName: chance-fair-${version}-setup.${ext}
  oneClick: false

mac:
  category: public.app-category.education
  target:
    - { target: dmg, arch: [arm64, x64] }
  # Signed ad hoc, which Apple silicon needs. Name a certificate here to sign it properly.
  identity: '-'
  hardenedRuntime: false
  minimumSystemVersion: '13.0'
  extendInfo:
    NSLocalNetworkUsageDescription: Booths at the same fair find each other on the local network.

linux:
  category: Education
  executableName: chance-fair
  maintainer: The Chance Fair contributors
  synopsis: Blackjack and roulette kiosk for a probability fair
  target: [deb, AppImage, tar.gz]
deb:
  packageCategory: education
  # The default list lacks the sound and GBM libraries, without which Electron does not start.
  depends: [libgtk-3-0, libnss3, libasound2t64 | libasound2, libgbm1]
  recommends: []

# The default AppImage runtime needs FUSE 2, which new distributions leave out.
toolsets:
  appimage: 1.0.3
