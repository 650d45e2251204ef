suites += {'sound': files('aplay_test.cpp')}
