nonet_tests(watch LABELS window USES nonet_watch)
