"""A SCORM 1.2 package around one self-contained HTML file."""

import io
import zipfile

# `html.escape` would add its table of all entities to the page's first download.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_MANIFEST = """\
<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="plainbayes" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="widget" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""


def scorm_package(page: bytes, title: str) -> bytes:
    """The zip that a course platform imports."""
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("imsmanifest.xml", _MANIFEST.format(title=title.translate(_ESCAPES)))
        archive.writestr("index.html", page)
    return package.getvalue()
