int main(void) { does not compile }
