# Settings for tttbot. Copy this file to config.yaml, or name it with --config or TTT_CONFIG.
# Only the token is needed. The values shown are the defaults, and an empty one is not set.
# The environment variable named above a setting overrides it.

# DISCORD_TOKEN: the bot's token, from Developer Portal > your application > Bot > Reset Token.
token: ""

# DISCORD_TOKEN_FILE: instead of the token, the path of a file that holds it.
# With neither, the bot reads tttbot.token, which its first run in a terminal writes.
token_file: ""

# TTT_DATABASE: the path of an SQLite file, or postgres://user:password@host/name.
database: tttbot.db

# TTT_DAILY_BACKUPS: back an SQLite database up once a day, and keep this many. 0 makes none.
# With PostgreSQL, leave this and backup_folder as they are here.
daily_backups: 0

# TTT_BACKUP_FOLDER: the folder for the daily backups. Empty is the database's folder.
backup_folder: ""

# TTT_MOVE_TIMEOUT: the time for one move, from 1s to 720h, where a server has not set its own.
move_timeout: 5m

# TTT_CHALLENGE_TIMEOUT: how long a challenge stays open, from 1s to 720h.
challenge_timeout: 10m

# TTT_LOG_FORMAT: text or json.
log_format: text

# TTT_LOG_LEVEL: debug, info, warn or error.
log_level: info

# TTT_LISTEN: the address of /healthz, /readyz and /metrics, such as "127.0.0.1:8080".
# With the http transport it also serves /interactions.
listen: ""

# TTT_METRICS_LISTEN: an address of their own for health and metrics, to keep them private.
metrics_listen: ""

# TTT_TRANSPORT: gateway (the bot connects to Discord) or http (Discord calls the bot).
transport: gateway

# TTT_SHARDS: the number of gateway shards over all processes. 0 is as many as Discord recommends.
shards: 0

# TTT_SHARD_IDS: the shards that this process opens, such as 0-3,8. Empty is all of them.
shard_ids: ""

# TTT_DISCORD_API: the base URL of Discord's REST API. Change it only for a REST proxy.
discord_api: https://discord.com/api
