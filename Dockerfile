FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/assets assets
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data
USER node
ENV DATA_DIR=/data HEALTH_PORT=8080
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# What `npm run bot` runs, without the memory of an npm process.
CMD ["node", "dist/main.js", "bot"]
