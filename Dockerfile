FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts
# Any user can read the result, whatever the modes in the checkout were.
RUN chmod -R a+rX .

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/openenv.yaml ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/server server
COPY --from=build /app/shared shared
COPY --from=build /app/dist dist
# A named volume inherits the mode of /data, so any user can write to it. There is no VOLUME line, since an anonymous
# volume would pass for one that the operator means to keep.
RUN install -d -m 1777 /data && chmod +x dist/server/cli/main.js && ln -s /app/dist/server/cli/main.js /usr/local/bin/shield-arena
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8000 ARENA_CONTAINER=true
USER 1000:1000
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["shield-arena", "serve"]
