# Two nodes behind a proxy, on one Redis. docs/operations.md describes it.
name: shield-arena

x-node: &node
  build: .
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  restart: unless-stopped
  ulimits: { nofile: 65536 }
  environment:
    REDIS_URL: redis://redis:6379
    # The proxy alone. It replaces whatever X-Forwarded-For a caller sends.
    ARENA_TRUSTED_PROXIES: 172.29.80.2
    PUBLIC_URL: ${PUBLIC_URL:-}
    ARENA_ORIGINS: ${ARENA_ORIGINS:-}
    ARENA_OPERATOR_TOKEN: ${ARENA_OPERATOR_TOKEN:-}
  depends_on:
    redis: { condition: service_healthy }

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ulimits: { nofile: 131072 }
    ports: ['${ARENA_PUBLISH:-127.0.0.1:8000}:8000']
    volumes: ['./deploy/nginx.conf:/etc/nginx/nginx.conf:ro']
    networks:
      front: { ipv4_address: 172.29.80.2 }
    depends_on:
      node-1: { condition: service_healthy }
      node-2: { condition: service_healthy }

  # The addresses are fixed, so that the proxy finds a node again after it is replaced.
  node-1:
    <<: *node
    networks:
      front: { ipv4_address: 172.29.80.11 }
      store:

  node-2:
    <<: *node
    networks:
      front: { ipv4_address: 172.29.80.12 }
      store:

  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --appendfsync everysec --maxmemory 1gb --maxmemory-policy noeviction
    restart: unless-stopped
    volumes: ['redis:/data']
    networks: [store]
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 2s
      retries: 60

networks:
  front:
    ipam:
      config: [subnet: 172.29.80.0/24]
  store:
    internal: true

volumes:
  redis:
