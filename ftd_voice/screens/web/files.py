"""What a page is made of: its static files, and QR codes."""

import io
from pathlib import Path

import segno
from starlette.responses import Response

STATIC = Path(__file__).parent / "static"

# Named here because Windows' registry can call a script plain text, which browsers then refuse to run.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def static_files(folder: Path) -> dict[str, bytes]:
    """The folder's pages, styles, scripts and pictures, by name."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix in _MEDIA_TYPES}


def file_response(files: dict[str, bytes], name: str) -> Response:
    if name not in files:
        return Response(status_code=404)
    return Response(files[name], media_type=_MEDIA_TYPES[Path(name).suffix])


def qr_picture(link: str) -> bytes:
    """As SVG."""
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue()
