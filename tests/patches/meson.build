suites += {'patches': files('actions_test.cpp', 'patches_test.cpp', 'weapons_test.cpp')}
