services:
  bot:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the store belongs on the volume.
      DATA_DIR: /data
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
