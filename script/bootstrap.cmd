@echo off
rem Has uv make .venv, and hands over to bootstrap.py.
setlocal
for %%r in ("%~dp0..") do set "root=%%~fr"
set "python=%root%\.venv\Scripts\python.exe"
if not defined UV_SYSTEM_CERTS set "UV_SYSTEM_CERTS=1"

call :find_uv && goto has_uv
echo Fetching uv, which sets up the rest. 1>&2
call :pip_install_uv py || call :pip_install_uv python || winget install --exact --id astral-sh.uv 1>&2
call :find_uv && goto has_uv
echo Cannot get uv from PyPI or winget. Install it yourself from docs.astral.sh/uv, then run this again. 1>&2
exit /b 1

:has_uv
rem Only these Pythons have all the wheels. Windows on ARM runs the x64 one too.
"%python%" -I -S -c "import sys; sys.exit(not ((3, 11) <= sys.version_info < (3, 14) and 'AMD64' in sys.version))" <nul >nul 2>&1 && goto has_python
echo Creating .venv. 1>&2
if exist "%root%\.venv" rmdir /s /q "%root%\.venv"
"%UV%" venv --quiet --no-project --relocatable --python "cpython->=3.11,<3.14-windows-x86_64" "%root%\.venv" <nul 1>&2 && goto has_python
echo Cannot create .venv with Python 3.11, 3.12 or 3.13 for x64. Mend what is said above, or install one of them. 1>&2
exit /b 1

:has_python
"%python%" -I "%root%\script\bootstrap.py" %*
exit /b %errorlevel%

:find_uv
for %%u in (uv "%root%\.uv\bin\uv.exe" "%LocalAppData%\Microsoft\WinGet\Links\uv.exe") do (
    "%%~u" --version <nul >nul 2>&1 && set "UV=%%~u" && exit /b 0
)
exit /b 1

:pip_install_uv
%1 -m pip install --quiet --upgrade --target "%root%\.uv" --constraint "%root%\script\pins.txt" uv <nul >nul 2>&1
exit /b %errorlevel%
