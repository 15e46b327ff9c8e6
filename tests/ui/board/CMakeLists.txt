nonet_tests(board LABELS window USES nonet_board)
