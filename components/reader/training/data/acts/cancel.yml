# Model-written.
cancel: [cancel, Cancel., cancel it, cancel that, cancel this, cancel please, pls cancel, cancle, cancel the whole thing,
  cancel this request, just cancel, no cancel it, actually cancel, can we cancel this, i want to cancel this process,
  stop, stop it, stop this, please stop, STOP, stop asking me questions, let's stop here, can we stop, quit, exit, abort,
  abort this, end this, get me out of this, never mind, nevermind, nvm, oh never mind then, 'never mind, thanks anyway',
  nevermind i sorted it, forget it, forget about it, just forget it, ah forget the whole thing, forget I asked, don't
    bother, dont bother then, don't worry about it, 'no worries, leave it', leave it, just leave it, leave it as it is,
  leave things as they are, leave it alone, leave it for now, let it be, 'no, keep it', keep it as is, actually I'll keep
    it, keep it the way it was, no keep what I have, I'll stick with what I've got, don't change anything after all, drop
    it, let's drop this, scrap it, scrap the whole idea, bin it, call it off, let's call the whole thing off, I changed
    my mind, changed my mind sorry, 'I''ve changed my mind, I don''t want it', 'on second thought, no, let''s not', I've
    thought better of it, I've decided against it, I don't want to do this anymore, i dont want it now, I no longer need
    this, not needed anymore, no need now, i don't want to continue, I don't wish to proceed, do not proceed, don't go
    ahead with it, don't submit anything, I'm not going through with it, let's not, let's not do this, I'm out, I give
    up, i'm done with this, enough, 'that''s enough, stop', 'this is taking too long, forget it', 'too many questions,
    I''m leaving', ugh I can't be bothered, not worth the hassle, 'too expensive, forget it', I'll do it another day,
  I'll do this some other time, I'll sort it out myself, I'll just go in person, I'll go elsewhere, not interested anymore,
  'it''s fixed itself, no need', 'found it, so no need to carry on', withdraw my request, discard this, throw this form
    away, close this request, kindly cancel the same, i dont want this service leave it, no need sir cancel, I started
    this by accident, didn't mean to start this, 'this isn''t what I wanted, stop', 'sorry to waste your time, I won''t
    be needing it', my wife says we don't need it after all, skip the whole thing, pull the plug]
