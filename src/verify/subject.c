#include "verify/subject.h"

#include <stdlib.h>

void reply_free(reply *self)
{
    free(self->answer.bytes);
    free(self->failure);
    free(self->log);
    *self = (reply){0};
}
