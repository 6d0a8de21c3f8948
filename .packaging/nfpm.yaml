# Read by .packaging/build, which sets the variables.
name: keycade
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: Keycade <keycade@example.com>
description: |
  arcade of terminal games, served over SSH
  Mastermind, Fifteen, Minesweeper and Mulan, with saves and halls of fame.
  Players need nothing but an SSH client.
depends: [passwd]
contents:
  - {src: "${BINARY}", dst: /usr/bin/keycade, expand: true, file_info: {mode: 0755}}
  - {src: .packaging/keycadectl, dst: /usr/sbin/keycadectl, file_info: {mode: 0755}}
  - {src: .packaging/keycade.service, dst: /usr/lib/systemd/system/keycade.service, file_info: {mode: 0644}}
  # It may come to hold a database's password.
  - {src: .packaging/keycade.env, dst: /etc/default/keycade, type: config|noreplace, file_info: {mode: 0600}}
  - {src: "${BINARY}.notices.txt", dst: /usr/share/doc/keycade/copyright, expand: true, file_info: {mode: 0644}}
  - {src: docs/hosting.md, dst: /usr/share/doc/keycade/hosting.md, file_info: {mode: 0644}}
  - {src: docs/limits.md, dst: /usr/share/doc/keycade/limits.md, file_info: {mode: 0644}}
scripts:
  postinstall: .packaging/postinst
  preremove: .packaging/prerm
  postremove: .packaging/postrm
