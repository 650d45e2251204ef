suites += {'controls': files('exact_test.cpp', 'guessed_test.cpp')}
