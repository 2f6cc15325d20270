# Hilum in compose.yaml. `make stack` runs the same file with loopback addresses in place of the containers' names.
data_dir: /data
listener: {host: 0.0.0.0, port: 11112, ae_title: HILUM, allowed_callers: [ORTHANC]}
web: {host: 0.0.0.0, port: 8080, viewer_url: "http://127.0.0.1:3000"}
destinations:
  - {kind: dimse, name: Orthanc, host: orthanc, port: 4242, ae_title: ORTHANC}
orthanc: {url: "http://orthanc:8042", username: admin, password: {env: ORTHANC_PASSWORD}}
