# Model-written.
refuse: ['I don''t want to {task}', 'i dont want to {task}', 'I do not want to {task}', 'I don''t need to {task}', 'no
    need to {task}', 'I don''t wish to {task}', 'I''m not trying to {task}', 'I''m not here to {task}', 'I''m not looking
    to {task}', 'I''m not asking to {task}', 'I didn''t ask to {task}', 'I never asked to {task}', 'I never said I wanted
    to {task}', 'who said I want to {task}', 'don''t {task}', 'do not {task}', 'please don''t {task}', 'pls dont {task}',
  'whatever you do, don''t {task}', 'make sure you don''t {task}', 'never {task}', 'I won''t {task}', 'I''m not going
    to {task}', 'we''re not going to {task}', 'I''d rather not {task}', 'I''d prefer not to {task}', 'let''s not {task}',
  'better not {task}', 'I have no wish to {task}', 'I have no intention to {task}', 'no plans to {task}', 'not planning
    to {task}', 'I no longer want to {task}', 'I don''t need to {task} anymore', 'I''ve decided not to {task}', 'I''m
    not ready to {task}', 'I don''t want to {task} yet', 'not going to {task} today', 'there''s no reason to {task}',
  'it''s not necessary to {task}', 'you don''t have to {task}', 'I don''t want you to {task}', 'I refuse to {task}', 'no
    way am I going to {task}', 'the last thing I want is to {task}', 'I don''t think I want to {task}', 'I really don''t
    wanna {task}', 'i not want {task}', 'i am not interested to {task}', 'not required to {task}', 'no i dont want to
    {task}', 'to be clear, I don''t want to {task}', 'thanks but I don''t need to {task}', 'I wasn''t going to {task}',
  'we shouldn''t {task}', 'stop trying to {task}', 'hold off, don''t {task}', '{task}? no thanks', '{task} is not what
    I want', 'I didn''t mean to {task}']
