suites += {'campaign': files('bot_test.cpp', 'explorer_test.cpp')}
