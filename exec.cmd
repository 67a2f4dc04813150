@rem Stands in for the `exec` of a Unix shell, so that the npm scripts also run on Windows.
@%*
