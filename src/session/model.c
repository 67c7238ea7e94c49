#include "session/model.h"

TfModel tf_model_make(TfSession *session)
{
    TfPlayer *player = tf_player_new(session);
    TfQuiz *quiz = tf_quiz_new(player);
    return (TfModel){session, player, quiz, tf_lesson_runner_new(player, quiz)};
}

void tf_model_stop(TfModel *self)
{
    g_clear_pointer(&self->runner, tf_lesson_runner_free);
    g_clear_pointer(&self->quiz, tf_quiz_free);
    g_clear_pointer(&self->player, tf_player_free);
}

void tf_model_clear(TfModel *self)
{
    tf_model_stop(self);
    g_clear_object(&self->session);
}
