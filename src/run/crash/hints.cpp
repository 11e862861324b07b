// What each kind of crash usually means in a contest program.
#include <array>

#include "run/crash/traces.hpp"
#include "run/repair/strings.hpp"

namespace whywrong::run {
namespace {

struct Hint {
  std::string_view kinds;  ///< With spaces between them.
  std::string_view words;  ///< That the message must have.
  std::string_view english;
  std::string_view korean;
};

constexpr std::string_view empty_english =
    "An element was taken from an empty queue, stack or list. Test for emptiness first.";
constexpr std::string_view empty_korean =
    "비어 있는 큐, 스택, 리스트에서 값을 꺼냈습니다. 비었는지 먼저 확인하세요.";
constexpr std::string_view deep_english =
    "The recursion never ends, or goes too deep. Check its base case and what it marks as visited.";
constexpr std::string_view deep_korean =
    "재귀가 끝나지 않거나 너무 깊습니다. 종료 조건과 방문 표시를 확인하세요.";

// The first that fits is taken.
constexpr std::array hints = {
    Hint{"IndexError", "empty", empty_english, empty_korean},
    Hint{"empty-container EmptyStackException", "", empty_english, empty_korean},
    Hint{"NoSuchElementException", "",
         "Something was taken from an empty queue, or more was read than the input has.",
         "비어 있는 큐에서 값을 꺼냈거나, 입력에 있는 것보다 더 많이 읽었습니다."},
    Hint{
        "IndexError ArrayIndexOutOfBoundsException IndexOutOfBoundsException "
        "StringIndexOutOfBoundsException std::out_of_range index-out-of-bounds "
        "global-buffer-overflow stack-buffer-overflow stack-buffer-underflow heap-buffer-overflow "
        "dynamic-stack-buffer-overflow",
        "",
        "An index is out of range. Test the bounds before the access, and check the array's size.",
        "인덱스가 범위를 벗어났습니다. 접근하기 전에 범위를 검사하는지, 배열 크기가 충분한지 확인하세요."},
    Hint{"KeyError", "", "The key is not in the dictionary or set. Test with `in` first.",
         "딕셔너리나 집합에 없는 키입니다. 먼저 `in`으로 확인하세요."},
    Hint{
        "RecursionError", "",
        "Python stops at 1,000 calls deep. Check the base case, then raise sys.setrecursionlimit.",
        "Python의 재귀 깊이는 기본 1,000까지입니다. 종료 조건을 확인하고, 필요하면 sys.setrecursionlimit으로 늘리세요."},
    Hint{"RangeError", "call stack", deep_english, deep_korean},
    Hint{"StackOverflowError stack-overflow", "", deep_english, deep_korean},
    Hint{"ZeroDivisionError ArithmeticException SIGFPE division-by-zero", "",
         "A number was divided by zero, with / or %.", "/ 또는 % 연산에서 0으로 나누었습니다."},
    Hint{
        "signed-integer-overflow", "",
        "The result does not fit its type. Use long long, and add nothing to an \"infinite\" value.",
        "계산 결과가 자료형의 범위를 넘었습니다. long long을 쓰고, 무한대로 쓰는 값에는 아무것도 더하지 마세요."},
    Hint{
        "missing-return", "",
        "This function ends without a return. With -O2 anything may follow: return a value, or make it void.",
        "이 함수는 return 없이 끝납니다. -O2에서는 동작을 예측할 수 없으니 값을 반환하거나 void로 바꾸세요."},
    Hint{
        "NullPointerException KotlinNullPointerException null-pointer", "",
        "A value was null: an empty queue's poll or peek, a missing key, or a line past the input's end.",
        "값이 null입니다. 빈 큐의 poll이나 peek, 없는 키, 입력이 끝난 뒤의 읽기를 확인하세요."},
    Hint{"TypeError", "undefined",
         "A value was undefined: mostly an index out of range, or an element of an empty array.",
         "값이 undefined입니다. 대개 인덱스가 범위를 벗어났거나 빈 배열에서 값을 꺼낸 경우입니다."},
    Hint{"TypeError AttributeError", "NoneType",
         "A value was None: mostly from a function that can end without a return.",
         "값이 None입니다. 대개 함수가 return 없이 끝나는 경우가 있어서 생깁니다."},
    Hint{"ValueError", "unpack", "There are more or fewer values than variables to take them.",
         "값의 개수와 받는 변수의 개수가 다릅니다."},
    Hint{"ValueError", "empty", "min or max was given nothing to choose from.",
         "min이나 max에 빈 목록을 넘겼습니다."},
    Hint{"NumberFormatException InputMismatchException EOFError", "",
         "The input is read in another form than it comes in. Compare with the statement's.",
         "입력을 읽는 방식이 실제 형식과 다릅니다. 문제의 입력 형식과 비교해 보세요."},
    Hint{
        "NameError UnboundLocalError ReferenceError", "",
        "A name is used before it has a value, perhaps because the branch that sets it did not run.",
        "값을 넣기 전에 변수를 썼습니다. 값을 넣는 분기가 실행되지 않았을 수 있습니다."},
    Hint{"ModuleNotFoundError ImportError", "",
         "The judge has only the standard library. An editor may have added this import by itself.",
         "채점 서버에는 표준 라이브러리만 있습니다. 편집기가 자동으로 넣은 import일 수 있습니다."},
    Hint{
        "ConcurrentModificationException invalid-iterator heap-use-after-free", "",
        "An iterator or reference points past the end, or its container changed while it was in use.",
        "반복자나 참조가 끝을 지났거나, 쓰는 도중에 컨테이너가 바뀌었습니다."},
    Hint{"invalid-comparison", "",
         "A comparison must give false for equal elements: use <, not <=.",
         "비교 함수는 같은 원소에 false를 반환해야 합니다. <= 대신 <를 쓰세요."},
    Hint{"IllegalArgumentException", "Comparison method",
         "The comparator contradicts itself. It must give 0 for equal elements.",
         "비교 함수의 결과에 모순이 있습니다. 같은 원소에는 0을 반환해야 합니다."},
    Hint{
        "SIGSEGV SIGBUS", "",
        "Memory was touched that is not the program's: mostly an index out of range, an empty container or endless recursion.",
        "잘못된 메모리에 접근했습니다. 대개 범위를 벗어난 인덱스, 빈 컨테이너, 끝나지 않는 재귀가 원인입니다."},
};

}  // namespace

Text hint_for(const Crash& crash) {
  for (const Hint& hint : hints) {
    if (contains(fmt::format(" {} ", hint.kinds), fmt::format(" {} ", crash.kind)) &&
        contains(crash.message, hint.words)) {
      return {std::string(hint.english), std::string(hint.korean)};
    }
  }
  return {};
}

}  // namespace whywrong::run
