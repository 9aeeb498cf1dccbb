# Model-written.
resume: [continue, continue please, let's continue, can we continue, ok continue, pls continue, carry on, let's carry
    on, go on, keep going, resume, resume please, resume my request, unpause, I'm back, im back, back now, ok back, ok
    I'm here, here again, 'sorry, I''m back', 'sorry about that, go on', sorry for the wait, thanks for waiting, 'thanks
    for holding, let''s go on', ready, ready now, I'm ready, ok ready when you are, 'all set, go on', 'found it, let''s
    go', 'got it now, carry on', ok I have it now, where were we, 'so where were we?', where was I, where did we get to,
  'right, where did we leave off', pick up where we left off, let's pick it up again, back to it, 'anyway, back to what
    we were doing', back to my request, let's get back to the form, return to the earlier thing, can we go back to what
    I was doing before, let's finish, let's finish what we started, I want to finish the other thing, can we finish that
    off now, let's get on with it, anyway, 'anyway, as we were', now the rest of it, continue from where i stopped, we
    can proceed now, shall we go on, 'I was in the middle of something, can we continue', 'let''s go back to trying to
    {task}', 'ok now I still need to {task}, carry on', 'that answers it, let''s keep going']
