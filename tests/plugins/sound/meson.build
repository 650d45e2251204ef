suites += {'sound': files('aplay_test.cpp', 'recording_test.cpp')}
