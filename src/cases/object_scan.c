#include "cases/object_scan.h"

static void scan_string(object_scan *scan, const char *text)
{
    if (scan->depth == 1) {
        scan->key = scan->at;
        scan->commas = 0;
    }
    for (scan->at++; text[scan->at] != '"'; scan->at++) {
        scan->at += text[scan->at] == '\\';
        if (text[scan->at] == '\n') {
            scan->at--;
            scan->broken = true;
            return;
        }
    }
}

static void scan_punctuation(object_scan *scan, char c)
{
    if (c == ',' && scan->depth == 2 && ++scan->commas > scan->longest_commas) {
        scan->longest_key = scan->key;
        scan->longest_commas = scan->commas;
    } else if ((c == '{' || c == '[') && scan->depth == MAX_NESTING) {
        scan->broken = scan->too_deep = true;
    } else if (c == '{' || c == '[') {
        scan->open[scan->depth++] = c;
    } else if (c == '}' || c == ']') {
        scan->broken = scan->open[scan->depth - 1] != (c == '}' ? '{' : '[');
        scan->depth -= !scan->broken;
    }
}

void scan_line(object_scan *scan, const char *text)
{
    for (; text[scan->at] != '\n'; scan->at++) {
        const char c = text[scan->at];
        if (scan->broken || c == ' ' || c == '\t') {
            continue;
        }
        scan->last = c;
        if (c == '"') {
            scan_string(scan, text);
        } else {
            scan_punctuation(scan, c);
        }
        if (scan->depth == 0) {
            break;
        }
    }
    scan->at++;
}

bool scan_awaits_value(const object_scan *scan)
{
    return scan->last == ':' || scan->last == '[' ||
           (scan->last == ',' && scan->open[scan->depth - 1] == '[');
}
