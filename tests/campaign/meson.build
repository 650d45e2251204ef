suites += {'campaign': files('bot_test.cpp', 'explorer_test.cpp', 'weak_walls_test.cpp')}
