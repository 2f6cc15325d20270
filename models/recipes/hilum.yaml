# Trains all three networks from the start. A CPU is enough.
name: hilum
version: "3.0"
folds: 3
carry_on: 2
segmenters:
  segmenter:
    network:
      encoder: compact
      decoder_channels: [128, 96, 64, 32, 16]
      subpixel_head: true
      outputs: [lung, lesion, effusion]
      tissue_window: [-160, 200]
      wide_context_mm: [12, 24]
      lesion_core_logit: 7
    fit:
      batch: 12
      epochs: 24
      steps: 200
      optimizer: muon
      rate: 0.004
      weight_decay: 0.05
      crop: 192
      reuse_crops: true
      pseudo_label_epoch: 2
classifier:
  network:
    encoder: efficientnet_b0.ra_in1k
    stage: 3
    size: [112, 160]
    slices: 8
    window: [-1020, -120]
    detail: 0.6
  fit: {batch: 16, epochs: 20, steps: 100, rate: 0.0015}
  merge_folds: true
  sources: {ccccii: 0.55}
lobes:
  fit: {batch: 4, epochs: 24, steps: 100, optimizer: muon, rate: 0.005, weight_decay: 0.05}
