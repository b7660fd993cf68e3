/* Converts doubles with strtod and the double-conversion library, whose interface is C++. */
#include "tool/text/number.h"

#include <algorithm>
#include <climits>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <double-conversion/double-conversion.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

using double_conversion::DoubleToStringConverter;
using double_conversion::StringBuilder;
using double_conversion::StringToDoubleConverter;

const char *format_number(double number, char text[NUMBER_TEXT_SIZE])
{
    /* A magnitude from 1e-4 up to, but not including, 1e16 is written without an exponent. */
    const DoubleToStringConverter printer(DoubleToStringConverter::NO_FLAGS, "Infinity", "NaN", 'e',
                                          -4, 16, 0, 0);
    StringBuilder builder(text, NUMBER_TEXT_SIZE);
    if (number == 0) {
        /* Many readers take "-0" for an integer, and lose its sign. */
        builder.AddString(std::signbit(number) ? "-0.0" : "0");
    } else {
        printer.ToShortest(number, &builder);
    }
    return builder.Finalize();
}

double scan_decimal(const char *text, size_t length, size_t *used)
{
    const StringToDoubleConverter reader(StringToDoubleConverter::ALLOW_TRAILING_JUNK, 0, 0,
                                         nullptr, nullptr);
    int count = 0;
    const double number =
        reader.StringToDouble(text, static_cast<int>(std::min<size_t>(length, INT_MAX)), &count);
    *used = static_cast<size_t>(count);
    return number;
}

double scan_c_number(const char *text, char **end)
{
    locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_t previous = uselocale(c_locale);
    const double number = strtod(text, end);
    if (c_locale != nullptr) {
        uselocale(previous);
        freelocale(c_locale);
    }
    return number;
}
