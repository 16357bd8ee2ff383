name: cosim
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - anywidget>=0.9.13,<1
  - chardet>=7.4.1,<8
  - cssselect>=1.2
  - ipywidgets>=8.1,<9
  - jupyter_server>=2.14,<3
  - jupyterlab>=4.4,<5
  - lxml>=5
  - matplotlib-base>=3.10,<4
  - nbformat>=5.10,<6
  - numpy>=2,<3
  - pandas>=2.2,<4
  - pillow>=11
  - psutil>=6
  - pypdfium2>=5,<6
  - regex>=2024.11
  - scikit-learn>=1.6,<2
  - scipy>=1.14,<2
  - tqdm>=4.66,<5
  # Sentence embeddings
  - huggingface_hub>=0.34
  - onnxruntime>=1.20,<2
  - tokenizers>=0.22,<1
  # Checking the lessons
  - nbval>=0.11,<0.12
  - pytest>=8.3
  - pytest-xdist>=3.6
  - pip
  - pip:
      - docx2python>=3.1,<4  # not on conda-forge
      - pi-heif>=0.22  # not on conda-forge
      - --editable .
