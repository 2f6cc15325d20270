# Hilum on the CPU. From the repository's root: docker build -f deploy/Dockerfile -t hilum .
# The first stage has the compiler that pyjpegls needs.
FROM python:3.15-bookworm AS build
RUN --mount=target=/source python -m venv /opt/hilum && /opt/hilum/bin/pip install --no-cache-dir /source

FROM python:3.15-slim-bookworm
COPY --from=build /opt/hilum /opt/hilum
ENV PATH=/opt/hilum/bin:$PATH
RUN useradd --create-home --uid 1000 hilum && install -d -o hilum /data
USER hilum
ENV HILUM_CONFIG=/etc/hilum/config.yaml
COPY deploy/config.yaml /etc/hilum/config.yaml
EXPOSE 8080 11112
ENTRYPOINT ["hilum"]
CMD ["serve"]
