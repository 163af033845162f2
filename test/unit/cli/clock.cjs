// Loaded before the command under test. It starts the clock at PERUSE_TEST_NOW; the time zone comes from TZ.
const realNow = Date.now;
const shift = Date.parse(process.env.PERUSE_TEST_NOW) - realNow();
Date.now = () => realNow() + shift;
