/* Linked into a sanitized build, as C or as C++. Leaks and mismatched deletes harm no answer, and
   the checked standard library aborts, so an abort must print its stack too. */
#ifdef __cplusplus
extern "C" {
#endif

const char* __asan_default_options(void) {
  return "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
         "detect_odr_violation=0:handle_abort=1:print_legend=0";
}

const char* __ubsan_default_options(void) {
  return "print_stacktrace=1";
}

#ifdef __cplusplus
}
#endif
