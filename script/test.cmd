@rem Sets up whatever is missing, then checks and tests. The arguments go to pytest.
@"%~dp0bootstrap.cmd" test %*
