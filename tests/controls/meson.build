suites += {'controls': files('exact_test.cpp', 'fighting_test.cpp', 'guessed_test.cpp')}
