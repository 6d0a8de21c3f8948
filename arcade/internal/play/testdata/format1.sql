-- An arcade as format 1 stored it. Never edit this file: every later version must open it.
INSERT INTO accounts VALUES
  (1162596366752330643, 'NobleToucan913', 'nobletoucan913', FALSE, FALSE, '', 1773489615000001, 1773489615000001),
  (3805125571509888532, 'Маша', 'маша', TRUE, FALSE, '', 1773489600000002, 1773489600000002),
  (4267996632875430333, 'ada', 'ada', TRUE, TRUE, '{"theme":"dark","no_bell":true,"private":true}', 1773489600000000, 1773489613000000);
INSERT INTO histories VALUES
  (1162596366752330643, 1162596366752330643, 0),
  (2305834981670838358, 4267996632875430333, 0),
  (3805125571509888532, 3805125571509888532, 1773489602000000),
  (4267996632875430333, 4267996632875430333, 0);
INSERT INTO public_keys VALUES
  ('SHA256:/e5DDUC9V97qwYbNl5ADPQ8G+QmogG585ucXq3x9UCk', 4267996632875430333, 'ssh-ed25519', 1773489600000000, 1773489613000000),
  ('SHA256:GT1GPGih7JsvR9heYDXa6+i1QDvV8NgYIj5GVbvSBEU', 3805125571509888532, 'ssh-ed25519', 1773489600000002, 1773489600000002),
  ('SHA256:y6BrVzb69n5UsHtWHq6UOV53TFF6fZEKVDaeEmPM+9Q', 4267996632875430333, 'ssh-ed25519', 1773489600000001, 1773489600000001);
INSERT INTO codes VALUES
  ('26a2cca24695dfa6f0e61b62a7369e0fc019d55ee4a3b58cc2abf6289d896281', 4267996632875430333, 'link', 'used', 1773489619000000),
  ('52b0362cb7352153362d84920aa9510bb3416a16c76ae6a5822103e1684c4e92', 1162596366752330643, 'recovery', 'live', 1773489617000000);
INSERT INTO matches VALUES
  ('9p245r2t5f', 'mastermind', '8', '2026-03-14', '', TRUE, 1773489617000001, 0),
  ('d2tsjksvrr', 'minesweeper', 'beginner', '', '', TRUE, 1773489625000001, 2000),
  ('jpgqm3bz4s', 'mulan', '2', '', '', FALSE, 1773489628000001, 999),
  ('k49h679sxz', 'mastermind', '1', '', '', TRUE, 1773489600000004, 0),
  ('k82k2gs89c', 'mastermind', '1', '', '', TRUE, 1773489602000002, 0),
  ('n49634zp5v', 'mastermind', '1', '', '', TRUE, 1773489605000001, 0),
  ('pm3twpdvg6', 'mastermind', '1', '', '', TRUE, 1773489613000001, 0),
  ('r8fp5cgshh', 'mastermind', '1', '', '', TRUE, 1773489611000001, 0),
  ('rf62scr6jk', 'mastermind', '1', '', '', TRUE, 1773489615000002, 0),
  ('ss65g6xc9x', 'mulan', '2', '', 'PCHPFV', FALSE, 1773489629000001, 2000),
  ('szxs3rpbfb', 'fifteen', '3x3', '', '', TRUE, 1773489619000003, 5999),
  ('vcd7z5s6f8', 'mastermind', '1', '', '', TRUE, 1773489609000001, 0);
INSERT INTO seats VALUES
  ('9p245r2t5f', 1, 3805125571509888532, FALSE, 'daily/2026-03-14/mastermind', TRUE, FALSE, 1773489617000001),
  ('d2tsjksvrr', 1, 3805125571509888532, FALSE, 'minesweeper/beginner', TRUE, TRUE, 1773489625000001),
  ('jpgqm3bz4s', 1, 3805125571509888532, FALSE, 'keyboard/mulan/2/2', TRUE, TRUE, 1773489628000001),
  ('jpgqm3bz4s', 2, 3805125571509888532, FALSE, 'keyboard/mulan/2/2', TRUE, TRUE, 1773489628000001),
  ('k49h679sxz', 1, 3805125571509888532, FALSE, 'mastermind/1', TRUE, FALSE, 1773489600000004),
  ('k82k2gs89c', 1, 3805125571509888532, FALSE, 'mastermind/1', TRUE, FALSE, 1773489602000002),
  ('n49634zp5v', 1, 2305834981670838358, FALSE, 'mastermind/1', TRUE, FALSE, 1773489605000001),
  ('pm3twpdvg6', 1, 4267996632875430333, FALSE, 'mastermind/1', TRUE, FALSE, 1773489613000001),
  ('r8fp5cgshh', 1, 4267996632875430333, FALSE, 'mastermind/1', TRUE, FALSE, 1773489611000001),
  ('rf62scr6jk', 1, 1162596366752330643, FALSE, 'mastermind/1', TRUE, FALSE, 1773489615000002),
  ('ss65g6xc9x', 1, 4267996632875430333, FALSE, 'table/PCHPFV', TRUE, TRUE, 1773489629000001),
  ('ss65g6xc9x', 2, 3805125571509888532, FALSE, 'table/PCHPFV', TRUE, TRUE, 1773489629000001),
  ('szxs3rpbfb', 1, 4267996632875430333, FALSE, 'fifteen/3x3', TRUE, TRUE, 1773489619000003),
  ('vcd7z5s6f8', 1, 4267996632875430333, FALSE, 'mastermind/1', TRUE, FALSE, 1773489609000001);
INSERT INTO moves VALUES
  ('9p245r2t5f', 1, 0, 'code 17647', FALSE, 0, 1773489617000001),
  ('9p245r2t5f', 2, 1, 'guess 11111', FALSE, 0, 1773489617000002),
  ('9p245r2t5f', 3, 1, 'guess 17647', FALSE, 1000, 1773489618000000),
  ('d2tsjksvrr', 1, 1, 'flag 1 1', FALSE, 0, 1773489625000001),
  ('d2tsjksvrr', 2, 1, 'open 5 5', FALSE, 0, 1773489626000000),
  ('d2tsjksvrr', 3, 0, 'mines 1 3 7 17 26 43 47 52 55 77', FALSE, 0, 1773489626000000),
  ('d2tsjksvrr', 4, 1, 'undo', FALSE, 1000, 1773489627000000),
  ('jpgqm3bz4s', 1, 0, 'colors 3 1', FALSE, 0, 1773489628000000),
  ('jpgqm3bz4s', 2, 1, 'roll', FALSE, 0, 1773489628000001),
  ('jpgqm3bz4s', 3, 0, 'die 1', FALSE, 0, 1773489628000001),
  ('k49h679sxz', 1, 0, 'code 423', FALSE, 0, 1773489600000003),
  ('k49h679sxz', 2, 1, 'guess 111', FALSE, 0, 1773489600000004),
  ('k49h679sxz', 3, 1, 'resign', FALSE, 1000, 1773489601000000),
  ('k82k2gs89c', 1, 0, 'code 324', FALSE, 0, 1773489602000001),
  ('k82k2gs89c', 2, 1, 'guess 111', FALSE, 0, 1773489602000002),
  ('k82k2gs89c', 3, 1, 'guess 111', FALSE, 1000, 1773489603000000),
  ('k82k2gs89c', 4, 1, 'guess 324', FALSE, 2000, 1773489604000000),
  ('n49634zp5v', 1, 0, 'code 421', FALSE, 0, 1773489605000000),
  ('n49634zp5v', 2, 1, 'guess 111', FALSE, 0, 1773489605000001),
  ('n49634zp5v', 3, 1, 'guess 111', FALSE, 1000, 1773489606000000),
  ('n49634zp5v', 4, 1, 'guess 111', FALSE, 2000, 1773489607000000),
  ('n49634zp5v', 5, 1, 'guess 421', FALSE, 3000, 1773489608000000),
  ('pm3twpdvg6', 1, 0, 'code 241', FALSE, 0, 1773489613000000),
  ('pm3twpdvg6', 2, 1, 'guess 111', TRUE, 0, 1773489613000002),
  ('pm3twpdvg6', 3, 1, 'guess 241', TRUE, 1000, 1773489614000000),
  ('r8fp5cgshh', 1, 0, 'code 124', FALSE, 0, 1773489611000000),
  ('r8fp5cgshh', 2, 1, 'guess 111', FALSE, 0, 1773489611000001),
  ('r8fp5cgshh', 3, 1, 'guess 124', FALSE, 1000, 1773489612000000),
  ('rf62scr6jk', 1, 0, 'code 243', FALSE, 0, 1773489615000000),
  ('rf62scr6jk', 2, 1, 'guess 111', FALSE, 0, 1773489615000002),
  ('rf62scr6jk', 3, 1, 'guess 243', FALSE, 1000, 1773489616000000),
  ('ss65g6xc9x', 1, 0, 'colors 1 3', FALSE, 0, 1773489629000001),
  ('ss65g6xc9x', 2, 1, 'roll', FALSE, 0, 1773489629000002),
  ('ss65g6xc9x', 3, 0, 'die 2', FALSE, 0, 1773489629000002),
  ('ss65g6xc9x', 4, 2, 'roll', FALSE, 1000, 1773489630000000),
  ('ss65g6xc9x', 5, 0, 'die 2', FALSE, 1000, 1773489630000000),
  ('szxs3rpbfb', 1, 1, 'shuffle', FALSE, 0, 1773489619000003),
  ('szxs3rpbfb', 2, 0, 'tiles 7 8 1 0 6 2 3 4 5', FALSE, 0, 1773489619000003),
  ('vcd7z5s6f8', 1, 0, 'code 124', FALSE, 0, 1773489609000000),
  ('vcd7z5s6f8', 2, 1, 'guess 111', FALSE, 0, 1773489609000001),
  ('vcd7z5s6f8', 3, 1, 'resign', FALSE, 1000, 1773489610000000);
INSERT INTO results VALUES
  ('9p245r2t5f', 1, 3805125571509888532, 3, 'mastermind', '8', 'daily', '2026-03-14', 'won', FALSE, 2, 1000, 1773489618000000, 'moves', 12, FALSE),
  ('d2tsjksvrr', 1, 3805125571509888532, 4, 'minesweeper', 'beginner', 'standard', '', 'lost', FALSE, 2, 1000, 1773489627000000, 'time', 5, FALSE),
  ('k49h679sxz', 1, 3805125571509888532, 3, 'mastermind', '1', 'standard', '', 'lost', FALSE, 1, 1000, 1773489601000000, 'moves', 12, FALSE),
  ('k82k2gs89c', 1, 3805125571509888532, 4, 'mastermind', '1', 'standard', '', 'won', FALSE, 3, 2000, 1773489604000000, 'moves', 12, FALSE),
  ('n49634zp5v', 1, 2305834981670838358, 5, 'mastermind', '1', 'standard', '', 'won', FALSE, 4, 3000, 1773489608000000, 'moves', 12, FALSE),
  ('pm3twpdvg6', 1, 4267996632875430333, 3, 'mastermind', '1', 'standard', '', 'won', TRUE, 2, 1000, 1773489614000000, 'moves', 12, FALSE),
  ('r8fp5cgshh', 1, 4267996632875430333, 3, 'mastermind', '1', 'standard', '', 'won', FALSE, 2, 1000, 1773489612000000, 'moves', 12, TRUE),
  ('rf62scr6jk', 1, 1162596366752330643, 3, 'mastermind', '1', 'standard', '', 'won', FALSE, 2, 1000, 1773489616000000, 'moves', 12, FALSE),
  ('vcd7z5s6f8', 1, 4267996632875430333, 3, 'mastermind', '1', 'standard', '', 'lost', FALSE, 1, 1000, 1773489610000000, 'moves', 12, FALSE);
INSERT INTO statistics VALUES
  (1162596366752330643, 'mastermind', '1', 1, 1, 1, 0, 1, 0, 1773489616000000),
  (2305834981670838358, 'mastermind', '1', 1, 1, 1, 0, 1, 0, 1773489608000000),
  (3805125571509888532, 'mastermind', '1', 1, 1, 1, 0, 1, 0, 1773489604000000),
  (3805125571509888532, 'minesweeper', 'beginner', 1, 0, 0, 1, 0, 1, 1773489627000000),
  (4267996632875430333, 'mastermind', '1', 3, 2, 2, 0, 2, 1, 1773489614000000);
INSERT INTO bests VALUES
  (1162596366752330643, 'mastermind', '1', 'rf62scr6jk', 1717986919400, 2, 1000, FALSE, 1773489616000000),
  (2305834981670838358, 'mastermind', '1', 'n49634zp5v', 3435973839800, 4, 3000, FALSE, 1773489608000000),
  (3805125571509888532, 'mastermind', '1', 'k82k2gs89c', 2576980379600, 3, 2000, FALSE, 1773489604000000),
  (4267996632875430333, 'mastermind', '1', 'pm3twpdvg6', 1717986919400, 2, 1000, TRUE, 1773489614000000);
INSERT INTO entries VALUES
  (1162596366752330643, 'mastermind/1//', 1717986919400, 2.0, 1000, 'rf62scr6jk', 1773489616000000, FALSE, FALSE),
  (1162596366752330643, 'mastermind/1//f', 1000, 1000.0, 1000, 'rf62scr6jk', 1773489616000000, FALSE, FALSE),
  (1162596366752330643, 'mastermind/1/2026-03/', 1717986919400, 2.0, 1000, 'rf62scr6jk', 1773489616000000, FALSE, FALSE),
  (1162596366752330643, 'mastermind/1/2026-03/f', 1000, 1000.0, 1000, 'rf62scr6jk', 1773489616000000, FALSE, FALSE),
  (3805125571509888532, 'mastermind/1//', 2576980379600, 3.0, 2000, 'k82k2gs89c', 1773489604000000, FALSE, TRUE),
  (3805125571509888532, 'mastermind/1//f', 2000, 2000.0, 2000, 'k82k2gs89c', 1773489604000000, FALSE, TRUE),
  (3805125571509888532, 'mastermind/1/2026-03/', 2576980379600, 3.0, 2000, 'k82k2gs89c', 1773489604000000, FALSE, TRUE),
  (3805125571509888532, 'mastermind/1/2026-03/f', 2000, 2000.0, 2000, 'k82k2gs89c', 1773489604000000, FALSE, TRUE),
  (3805125571509888532, 'mastermind/8/2026-03-14/', 1717986919400, 2.0, 1000, '9p245r2t5f', 1773489618000000, FALSE, TRUE),
  (3805125571509888532, 'mastermind/8/2026-03-14/f', 1000, 1000.0, 1000, '9p245r2t5f', 1773489618000000, FALSE, TRUE),
  (4267996632875430333, 'mastermind/1//', 3435973839800, 4.0, 3000, 'n49634zp5v', 1773489608000000, FALSE, TRUE),
  (4267996632875430333, 'mastermind/1//f', 3000, 3000.0, 3000, 'n49634zp5v', 1773489608000000, FALSE, TRUE),
  (4267996632875430333, 'mastermind/1//t', 1717986919400, 2.0, 1000, 'pm3twpdvg6', 1773489614000000, FALSE, TRUE),
  (4267996632875430333, 'mastermind/1//tf', 1000, 1000.0, 1000, 'pm3twpdvg6', 1773489614000000, FALSE, TRUE),
  (4267996632875430333, 'mastermind/1/2026-03/', 3435973839800, 4.0, 3000, 'n49634zp5v', 1773489608000000, FALSE, TRUE),
  (4267996632875430333, 'mastermind/1/2026-03/f', 3000, 3000.0, 3000, 'n49634zp5v', 1773489608000000, FALSE, TRUE),
  (4267996632875430333, 'mastermind/1/2026-03/t', 1717986919400, 2.0, 1000, 'pm3twpdvg6', 1773489614000000, FALSE, TRUE),
  (4267996632875430333, 'mastermind/1/2026-03/tf', 1000, 1000.0, 1000, 'pm3twpdvg6', 1773489614000000, FALSE, TRUE);
INSERT INTO tallies VALUES
  ('mastermind/1//', 1, 40265318431, 1), ('mastermind/1//', 1, 53687091246, 1), ('mastermind/1//', 2, 629145600, 1),
  ('mastermind/1//', 2, 838860800, 1), ('mastermind/1//', 3, 9830400, 1), ('mastermind/1//', 3, 13107200, 1),
  ('mastermind/1//', 4, 153600, 1), ('mastermind/1//', 4, 204800, 1), ('mastermind/1//', 5, 2400, 1),
  ('mastermind/1//', 5, 3200, 1), ('mastermind/1//', 6, 37, 1), ('mastermind/1//', 6, 50, 1),
  ('mastermind/1//', 7, 0, 2), ('mastermind/1//', 8, 0, 2), ('mastermind/1//', 9, 0, 2),
  ('mastermind/1//f', 1, 31, 1), ('mastermind/1//f', 1, 46, 1), ('mastermind/1//f', 2, 0, 2),
  ('mastermind/1//f', 3, 0, 2), ('mastermind/1//f', 4, 0, 2), ('mastermind/1//f', 5, 0, 2),
  ('mastermind/1//f', 6, 0, 2), ('mastermind/1//f', 7, 0, 2), ('mastermind/1//f', 8, 0, 2),
  ('mastermind/1//f', 9, 0, 2), ('mastermind/1//t', 1, 26843545615, 1), ('mastermind/1//t', 2, 419430400, 1),
  ('mastermind/1//t', 3, 6553600, 1), ('mastermind/1//t', 4, 102400, 1), ('mastermind/1//t', 5, 1600, 1),
  ('mastermind/1//t', 6, 25, 1), ('mastermind/1//t', 7, 0, 1), ('mastermind/1//t', 8, 0, 1),
  ('mastermind/1//t', 9, 0, 1), ('mastermind/1//tf', 1, 15, 1), ('mastermind/1//tf', 2, 0, 1),
  ('mastermind/1//tf', 3, 0, 1), ('mastermind/1//tf', 4, 0, 1), ('mastermind/1//tf', 5, 0, 1),
  ('mastermind/1//tf', 6, 0, 1), ('mastermind/1//tf', 7, 0, 1), ('mastermind/1//tf', 8, 0, 1),
  ('mastermind/1//tf', 9, 0, 1), ('mastermind/1/2026-03/', 1, 40265318431, 1), ('mastermind/1/2026-03/', 1, 53687091246, 1),
  ('mastermind/1/2026-03/', 2, 629145600, 1), ('mastermind/1/2026-03/', 2, 838860800, 1), ('mastermind/1/2026-03/', 3, 9830400, 1),
  ('mastermind/1/2026-03/', 3, 13107200, 1), ('mastermind/1/2026-03/', 4, 153600, 1), ('mastermind/1/2026-03/', 4, 204800, 1),
  ('mastermind/1/2026-03/', 5, 2400, 1), ('mastermind/1/2026-03/', 5, 3200, 1), ('mastermind/1/2026-03/', 6, 37, 1),
  ('mastermind/1/2026-03/', 6, 50, 1), ('mastermind/1/2026-03/', 7, 0, 2), ('mastermind/1/2026-03/', 8, 0, 2),
  ('mastermind/1/2026-03/', 9, 0, 2), ('mastermind/1/2026-03/f', 1, 31, 1), ('mastermind/1/2026-03/f', 1, 46, 1),
  ('mastermind/1/2026-03/f', 2, 0, 2), ('mastermind/1/2026-03/f', 3, 0, 2), ('mastermind/1/2026-03/f', 4, 0, 2),
  ('mastermind/1/2026-03/f', 5, 0, 2), ('mastermind/1/2026-03/f', 6, 0, 2), ('mastermind/1/2026-03/f', 7, 0, 2),
  ('mastermind/1/2026-03/f', 8, 0, 2), ('mastermind/1/2026-03/f', 9, 0, 2), ('mastermind/1/2026-03/t', 1, 26843545615, 1),
  ('mastermind/1/2026-03/t', 2, 419430400, 1), ('mastermind/1/2026-03/t', 3, 6553600, 1), ('mastermind/1/2026-03/t', 4, 102400, 1),
  ('mastermind/1/2026-03/t', 5, 1600, 1), ('mastermind/1/2026-03/t', 6, 25, 1), ('mastermind/1/2026-03/t', 7, 0, 1),
  ('mastermind/1/2026-03/t', 8, 0, 1), ('mastermind/1/2026-03/t', 9, 0, 1), ('mastermind/1/2026-03/tf', 1, 15, 1),
  ('mastermind/1/2026-03/tf', 2, 0, 1), ('mastermind/1/2026-03/tf', 3, 0, 1), ('mastermind/1/2026-03/tf', 4, 0, 1),
  ('mastermind/1/2026-03/tf', 5, 0, 1), ('mastermind/1/2026-03/tf', 6, 0, 1), ('mastermind/1/2026-03/tf', 7, 0, 1),
  ('mastermind/1/2026-03/tf', 8, 0, 1), ('mastermind/1/2026-03/tf', 9, 0, 1), ('mastermind/8/2026-03-14/', 1, 26843545615, 1),
  ('mastermind/8/2026-03-14/', 2, 419430400, 1), ('mastermind/8/2026-03-14/', 3, 6553600, 1), ('mastermind/8/2026-03-14/', 4, 102400, 1),
  ('mastermind/8/2026-03-14/', 5, 1600, 1), ('mastermind/8/2026-03-14/', 6, 25, 1), ('mastermind/8/2026-03-14/', 7, 0, 1),
  ('mastermind/8/2026-03-14/', 8, 0, 1), ('mastermind/8/2026-03-14/', 9, 0, 1), ('mastermind/8/2026-03-14/f', 1, 15, 1),
  ('mastermind/8/2026-03-14/f', 2, 0, 1), ('mastermind/8/2026-03-14/f', 3, 0, 1), ('mastermind/8/2026-03-14/f', 4, 0, 1),
  ('mastermind/8/2026-03-14/f', 5, 0, 1), ('mastermind/8/2026-03-14/f', 6, 0, 1), ('mastermind/8/2026-03-14/f', 7, 0, 1),
  ('mastermind/8/2026-03-14/f', 8, 0, 1), ('mastermind/8/2026-03-14/f', 9, 0, 1);
INSERT INTO constants VALUES
  ('daily-secret', 'made up for this file'),
  ('daily/2026-03-14/mastermind', '0 code 17647
');
INSERT INTO game_tables VALUES
  ('PCHPFV', 2, 'mulan', '2', 2, FALSE, '', 1773489629000000, 1773489629000001);
INSERT INTO members VALUES
  ('PCHPFV', 0, 4267996632875430333, 'ss65g6xc9x'),
  ('PCHPFV', 1, 3805125571509888532, 'ss65g6xc9x');
INSERT INTO orders VALUES
  (1, 1773489613000000, 'root', 'strike', 'r8fp5cgshh', ''),
  (2, 1773489613000000, 'root', 'ban', '192.0.2.0/24', 'flood');
INSERT INTO bans VALUES
  (0, '192.0.2.0/24', 'flood', 0);
