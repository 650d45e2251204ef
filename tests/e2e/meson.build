suites += {'e2e': files('bot_test.cpp')}
