site_name: Sente
site_description: Game problems of competitive programming, with hints, experiments, proofs and tested Python and C++.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

# The style sheets are published as one file, and Material's scripts are not used.
exclude_docs: |
  /api-templates/
  /overrides/
  /screenshot.png
  /assets/_mkdocstrings.css
  /assets/css/
  /assets/images/favicon.png
  /assets/javascripts/
  /assets/stylesheets/

validation:
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: docs/overrides

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: { toc_depth: 3 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight: { pygments_lang_class: true }
  - pymdownx.superfences

plugins:
  - mkdocstrings:
      enable_inventory: false
      custom_templates: docs/api-templates
      handlers:
        python:
          options:
            extensions: ["solutions.site.pages.api:Translate"]
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            members_order: source
            filters: ["!^_"]
            merge_init_into_class: true
            docstring_section_style: list
  - i18n:
      docs_structure: folder
      languages:
        - { locale: en, name: English, default: true }
        - locale: ja
          name: 日本語
          site_description: 競技プログラミングのゲーム問題を、ヒント・実験・証明とテスト済みの Python・C++ で解説します。
  - sente # It runs the notebooks through mkdocs-jupyter, in its worker processes.
