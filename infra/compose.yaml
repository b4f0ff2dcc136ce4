# A proxy, two servers, a worker and Redis. Set MANALOG_KEY and REDIS_PASSWORD, then:
#   docker compose -f infra/compose.yaml up --build
name: manalog

x-manalog: &manalog
  build:
    context: ..
    dockerfile: infra/Dockerfile
  init: true
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  environment:
    MANALOG_KEY: ${MANALOG_KEY:?Set it to the host key, such as the output of openssl rand -hex 16}
    REDIS_URL: redis://:${REDIS_PASSWORD:?Set it to letters and digits, such as the output of openssl rand -hex 16}@redis:6379
  depends_on:
    redis:
      condition: service_healthy

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      # This machine alone, until MANALOG_LISTEN says otherwise.
      - ${MANALOG_LISTEN:-127.0.0.1:8080}:8080
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    # nginx looks the servers up only as it starts.
    depends_on:
      server1: { condition: service_healthy, restart: true }
      server2: { condition: service_healthy, restart: true }

  server1:
    <<: *manalog
    command: [serve, --host, 0.0.0.0, --advertise, server1, --public-url, "${MANALOG_URL:-http://localhost:8080}"]

  server2:
    <<: *manalog
    command: [serve, --host, 0.0.0.0, --advertise, server2, --public-url, "${MANALOG_URL:-http://localhost:8080}"]

  worker:
    <<: *manalog
    command: [worker]
    healthcheck:
      disable: true

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, /etc/redis/redis.conf, --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes:
      - ./redis.conf:/etc/redis/redis.conf:ro
      - tables:/data
    healthcheck:
      # While it loads its files it answers, but not with PONG.
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 2m

volumes:
  tables:
