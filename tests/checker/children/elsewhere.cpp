// A shared library that is only there to be needed.
extern "C" void libraryElsewhere() {}
