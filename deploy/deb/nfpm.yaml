# deploy/release.sh sets the variables. FILES is the folder that the release archive holds.
name: tttbot
version: ${VERSION}
arch: ${GOARCH}
section: games
maintainer: The tttbot project
description: |
  Tic-tac-toe bot for Discord
  It plays on boards from 3x3 to 5x5, and runs as the systemd service tttbot.
depends: [ca-certificates]
recommends: [systemd (>= 251)]
contents:
  - { src: "${FILES}/tttbot", dst: /usr/bin/tttbot, expand: true }
  - { src: "${FILES}/deploy/tttbotctl", dst: /usr/bin/tttbotctl, expand: true }
  - { src: "${FILES}/deploy/tttbot.service", dst: /usr/lib/systemd/system/tttbot.service, expand: true }
  - { src: "${FILES}/README.md", dst: /usr/share/doc/tttbot/, expand: true }
  - { src: "${FILES}/config.example.yaml", dst: /usr/share/doc/tttbot/, expand: true }
  - { src: "${FILES}/docs/*", dst: /usr/share/doc/tttbot/docs/, expand: true }
  - { src: "${FILES}/NOTICES.txt", dst: /usr/share/doc/tttbot/copyright, expand: true }
scripts:
  postinstall: deploy/deb/postinst
  preremove: deploy/deb/prerm
  postremove: deploy/deb/postrm
