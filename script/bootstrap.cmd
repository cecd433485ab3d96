@echo off
rem Finds or installs a Python that is new enough, and hands over to bootstrap.py.
setlocal
call :find_python && goto found
echo Installing Python, since none of 3.11 or newer is here. 1>&2
winget install --exact --id Python.Python.3.12 --scope user 1>&2
call :find_python && goto found
echo ftd-voice needs Python 3.11 or newer. Install it from python.org, then run this again. 1>&2
exit /b 1

:found
"%python%" -I "%~dp0bootstrap.py" %*
exit /b %errorlevel%

:find_python
for %%p in (py python "%LocalAppData%\Programs\Python\Python312\python.exe") do (
    "%%~p" -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1 && set "python=%%~p" && exit /b 0
)
exit /b 1
