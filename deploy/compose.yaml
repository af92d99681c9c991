# One bot on SQLite. Put DISCORD_TOKEN=... and any other settings in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up -d --build
name: tttbot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # It rotates.

volumes:
  data:
