@echo off
rem Double-click this on Windows. It sets up what is missing, and opens the lobby.
setlocal
cd /d "%~dp0"
set PYTHONUTF8=1
if not exist pyproject.toml (
  echo Unzip the whole folder first, and then double-click Whodunit.bat inside it.
  goto failed
)

fc /b constraints.txt .venv\installed.txt >nul 2>&1 && goto play

set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && goto install
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && goto install
echo Whodunit needs Python 3.11 or newer. Install it from python.org, and double-click this again.
goto failed

:install
echo Installing Whodunit's Python packages into this folder. That takes a few minutes, once.
%PYTHON% -m venv .venv || goto failed
.venv\Scripts\python -m pip install -q --disable-pip-version-check -c constraints.txt -e . || goto failed
copy /y constraints.txt .venv\installed.txt >nul

:play
.venv\Scripts\python -m gm %* && exit /b 0

:failed
pause
exit /b 1
