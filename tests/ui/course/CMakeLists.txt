nonet_tests(course_ui LABELS window USES nonet_ui_test_support)
