# One bot on SQLite. Put DISCORD_TOKEN=... and any other settings in deploy/.env, then:
#   TTT_VERSION=$(git describe --tags --always) docker compose -f deploy/compose.yaml up -d --build
name: tttbot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        VERSION: ${TTT_VERSION:-devel}
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options:
        max-size: 20m # Without a limit, the log grows for ever.

volumes:
  data:
