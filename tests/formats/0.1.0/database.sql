BEGIN TRANSACTION;
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'sheets','0001_initial','2026-12-25 16:32:38.733250');
INSERT INTO "django_migrations" VALUES(2,'moves','0001_initial','2026-12-25 16:32:38.921488');
CREATE TABLE "moves_amendment" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "present" bool NOT NULL, "name" varchar(60) NOT NULL, "label" varchar(200) NOT NULL, "bonus" integer NOT NULL, "shift" smallint NOT NULL, "die" smallint unsigned NULL CHECK ("die" >= 0), "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, "roll_id" bigint NOT NULL REFERENCES "moves_roll" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "moves_amendment" VALUES(1,1,'Oru Tessaly','Help',1,0,NULL,4,15);
INSERT INTO "moves_amendment" VALUES(2,1,'Unit Fennel','Unskilled',0,0,6,15,26);
INSERT INTO "moves_amendment" VALUES(3,1,'Tamsin Quick','Assistance',1,0,NULL,21,38);
CREATE TABLE "moves_prompt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "present" bool NOT NULL, "slug" varchar(12) NOT NULL UNIQUE, "name" varchar(60) NOT NULL, "label" varchar(200) NOT NULL, "path" varchar(200) NOT NULL, "answer" text NULL CHECK ((JSON_VALID("answer") OR "answer" IS NULL)), "moves" text NOT NULL CHECK ((JSON_VALID("moves") OR "moves" IS NULL)), "given" text NOT NULL CHECK ((JSON_VALID("given") OR "given" IS NULL)), "passable" bool NOT NULL, "optional" bool NOT NULL, "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, "roll_id" bigint NOT NULL REFERENCES "moves_roll" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "moves_prompt" VALUES(1,0,'00b30bf5439c','Vex Marlow','Has a bond run its course?','',NULL,'["end_of_session"]','{}',1,0,2,5);
INSERT INTO "moves_prompt" VALUES(2,0,'dec1cba7641f','Brakka Dunn','Has a bond run its course?','',NULL,'["end_of_session"]','{}',1,0,3,5);
INSERT INTO "moves_prompt" VALUES(3,1,'1aff2641cac9','Brakka Dunn','Choose one','1',NULL,'[]','{}',0,0,3,13);
INSERT INTO "moves_prompt" VALUES(4,1,'266271acd907','Oru Tessaly','2 harm is coming','',NULL,'["suffer_harm", "suffer_a_debility", "skip_the_roll"]','{"rating": 2, "piercing": 0}',0,0,4,14);
INSERT INTO "moves_prompt" VALUES(5,1,'22a268b40da1','Rook Duarte','Pay ₡1 to roll again','',NULL,'["find_a_job"]','{"again": 1}',1,1,13,18);
INSERT INTO "moves_prompt" VALUES(6,1,'077e69999e8f','Sable Yun','Death, unless something breaks','',NULL,'["defend", "confirm_death"]','{}',0,0,14,24);
INSERT INTO "moves_prompt" VALUES(7,1,'d16949ee334d','GM','Does the action still succeed?','2',NULL,'[]','{}',1,0,12,24);
INSERT INTO "moves_prompt" VALUES(8,1,'218058f6df19','Unit Fennel','The GM calls for Skill Roll','',NULL,'["roll_a_stat"]','{"called": 1, "risk": "The turret", "death": 1}',1,0,15,25);
INSERT INTO "moves_prompt" VALUES(9,1,'0ffd8763e99d','Rook Duarte','Roll when your help is in','dice',NULL,'[]','{}',0,0,13,26);
INSERT INTO "moves_prompt" VALUES(10,1,'064b6b785404','GM','Spend Entropy?','',NULL,'["complication"]','{}',1,1,18,37);
INSERT INTO "moves_prompt" VALUES(11,1,'b3168e93bad4','Wren Calloway','Roll when your help is in','dice',NULL,'[]','{}',0,0,20,38);
INSERT INTO "moves_prompt" VALUES(12,0,'bda107c67824','Tamsin Quick','Raider attacks you','',NULL,'["defensive_action"]','{"attacker": ["sheet:22"], "attack": ["melee"], "range": ["melee"], "more": 1}',0,0,21,41);
INSERT INTO "moves_prompt" VALUES(13,1,'e40fb3710621','GM','Spend Entropy?','',NULL,'["complication"]','{}',1,1,18,42);
INSERT INTO "moves_prompt" VALUES(14,1,'c17fd05084fa','Tamsin Quick','Counter for 1 drive?','',NULL,'["counterattack"]','{"target": ["sheet:22"]}',1,0,21,42);
INSERT INTO "moves_prompt" VALUES(15,1,'08539cbafb22','Hale Bastion','Raider attacks you','',NULL,'["defensive_action"]','{"attacker": ["sheet:22"], "attack": ["melee"], "range": ["melee"], "more": 1}',0,0,19,43);
CREATE TABLE "moves_roll" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(12) NOT NULL UNIQUE, "name" varchar(60) NOT NULL, "colour" smallint unsigned NOT NULL CHECK ("colour" >= 0), "secret" bool NOT NULL, "move" varchar(40) NOT NULL, "stat" varchar(40) NOT NULL, "title" varchar(200) NOT NULL, "source" text NULL CHECK ((JSON_VALID("source") OR "source" IS NULL)), "facts" text NOT NULL CHECK ((JSON_VALID("facts") OR "facts" IS NULL)), "answers" text NOT NULL CHECK ((JSON_VALID("answers") OR "answers" IS NULL)), "replaces" bool NOT NULL, "dice" text NOT NULL CHECK ((JSON_VALID("dice") OR "dice" IS NULL)), "faces" text NOT NULL CHECK ((JSON_VALID("faces") OR "faces" IS NULL)), "bonuses" text NOT NULL CHECK ((JSON_VALID("bonuses") OR "bonuses" IS NULL)), "real" bool NOT NULL, "advanced" bool NOT NULL, "tier" varchar(40) NOT NULL, "amendable" bool NOT NULL, "closed" bool NOT NULL, "latest" bool NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "sheets_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, "event_id" bigint NOT NULL UNIQUE REFERENCES "sheets_event" ("id") DEFERRABLE INITIALLY DEFERRED, "follows_id" bigint NULL REFERENCES "moves_roll" ("id") DEFERRABLE INITIALLY DEFERRED, "reacts_to_id" bigint NULL REFERENCES "moves_roll" ("id") DEFERRABLE INITIALLY DEFERRED, "results_id" bigint NULL REFERENCES "sheets_event" ("id") DEFERRABLE INITIALLY DEFERRED, "ruleset_id" varchar(64) NOT NULL REFERENCES "sheets_ruleset" ("digest") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "moves_roll" VALUES(1,'109345c0c13d','GM',7,0,'','','Session 1 begins','{"name": "Card"}','{}','{}',0,'[]','[]','[]',0,0,'',0,0,0,1,1,9,NULL,NULL,NULL,'8621e4936917dbe706108915c7885b18b92dc1dbf91675ecebb354469a830029');
INSERT INTO "moves_roll" VALUES(2,'7c477625f3f9','Vex Marlow',0,0,'act_under_pressure','cool','Act Under Pressure',NULL,'{"total": 4, "tier": ["miss"]}','{}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[1, 2]','[{"label": "Cool", "amount": 1, "opposing": false}]',1,0,'miss',1,1,0,1,2,14,NULL,NULL,15,'8621e4936917dbe706108915c7885b18b92dc1dbf91675ecebb354469a830029');
INSERT INTO "moves_roll" VALUES(3,'e54570cb9d3a','Brakka Dunn',1,0,'hit_the_pavement','suave','Hit The Pavement',NULL,'{"total": 1, "tier": ["miss"]}','{}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[1, 1]','[{"label": "Suave", "amount": -1, "opposing": false}]',1,0,'miss',1,0,0,1,3,16,NULL,NULL,17,'8621e4936917dbe706108915c7885b18b92dc1dbf91675ecebb354469a830029');
INSERT INTO "moves_roll" VALUES(4,'c99ad6853168','GM',7,0,'','','Session 1 ends','{"name": "Card"}','{"recap": 1}','{}',0,'[]','[]','[]',0,0,'',0,0,0,1,1,19,NULL,NULL,NULL,'8621e4936917dbe706108915c7885b18b92dc1dbf91675ecebb354469a830029');
INSERT INTO "moves_roll" VALUES(5,'97d00c76bae7','GM',7,0,'end_the_session','','Look Back On The Session',NULL,'{}','{}',0,'[]','[]','[]',0,0,'',0,0,0,1,1,20,NULL,NULL,21,'8621e4936917dbe706108915c7885b18b92dc1dbf91675ecebb354469a830029');
INSERT INTO "moves_roll" VALUES(6,'97f6875c71fa','GM',7,0,'','','Session 2 begins','{"name": "Card"}','{}','{}',0,'[]','[]','[]',0,0,'',0,0,0,1,1,24,NULL,NULL,NULL,'8621e4936917dbe706108915c7885b18b92dc1dbf91675ecebb354469a830029');
INSERT INTO "moves_roll" VALUES(7,'983fa3d7acf8','GM',7,0,'','','Changes the rules','{"name": "Card"}','{}','{"rules": ["", ["Jury-rig is new"]]}',0,'[]','[]','[]',0,0,'',0,0,0,1,1,25,NULL,NULL,NULL,'8621e4936917dbe706108915c7885b18b92dc1dbf91675ecebb354469a830029');
INSERT INTO "moves_roll" VALUES(8,'243b410d7d05','Vex Marlow',0,0,'','','a wager','{"name": "Card"}','{"total": 16, "kept": [1, 2, 3]}','{"read": ["Read as", ["4d6 (drop lowest 1) + 1"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}, {"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[1, 4, 5, 6]','[]',1,0,'',0,0,0,1,2,32,NULL,NULL,NULL,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(9,'fc09cbf5d996','GM',7,1,'','','Free dice','{"name": "Card"}','{"total": 13, "kept": [0]}','{"read": ["Read as", ["1d20"]]}',0,'[{"sides": 20, "label": ""}]','[13]','[]',1,0,'',0,0,0,1,1,33,NULL,NULL,NULL,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(10,'8e6bb5772a34','Someone at the table',7,0,'','','Pause','{"name": "Card"}','{}','{"means": ["", ["Let\u2019s stop for a moment."]]}',0,'[]','[]','[]',0,0,'',0,0,0,1,1,34,NULL,NULL,NULL,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(11,'0df1a382c266','Oru Tessaly',2,0,'custom_1','deep','Read The Stars','{"name": "Read The Stars", "text": "", "group": "Your own moves", "sheets": ["character"], "stat": "deep", "outcomes": {"strong": {"text": "Hold three.", "steps": [{"do": "hold", "by": ["3"]}]}}, "counter": {"name": "Hold"}}','{"total": 12, "tier": ["strong", "hit"]}','{}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[5, 5]','[{"label": "Deep", "amount": 2, "opposing": false}]',1,0,'strong',1,0,0,1,4,38,NULL,NULL,39,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(12,'19acec8f6814','Oru Tessaly',2,0,'suffer_a_debility','','Suffer A Debility',NULL,'{"stat": ["suave"], "debility": "Scarred"}','{"stat": ["Stat", ["Suave"]], "debility": ["Name the debility", ["Scarred"]]}',0,'[]','[]','[]',0,0,'',0,0,0,1,4,40,NULL,NULL,41,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(13,'cbb4d70bc7c1','Brakka Dunn',1,0,'go_in_blazing','rugged','Go In Blazing',NULL,'{"target": ["sheet:6"], "weapon": ["gear:4"], "total": 8, "tier": ["weak", "hit"]}','{"target": ["Target", ["Thug"]], "weapon": ["Weapon", ["Rifle"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[3, 3]','[{"label": "Rugged", "amount": 2, "opposing": false}]',1,0,'weak',1,0,1,1,3,51,NULL,NULL,52,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(14,'74bebaff4b0e','GM',7,0,'inflict_harm','','Deal Harm',NULL,'{"target": ["sheet:4"], "rating": 2, "piercing": 0}','{"target": ["Target", ["Oru Tessaly"]], "rating": ["Harm", ["2"]], "piercing": ["Armor-piercing", []]}',0,'[]','[]','[]',0,0,'',0,0,0,1,1,53,NULL,NULL,54,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(15,'5e2e09391e87','Vex Marlow',0,0,'act_under_pressure','cool','Act Under Pressure',NULL,'{"total": 7, "tier": ["weak", "hit"]}','{}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[2, 3]','[{"label": "Nerve", "amount": 1, "opposing": false}]',1,0,'weak',1,0,1,1,2,55,NULL,NULL,59,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(16,'0bbc75bf9e1a','Oru Tessaly',2,0,'help_or_interfere','','Help or Interfere',NULL,'{"target": ["sheet:2"], "allies": [], "same_stat": 1, "way": ["help"], "total": 8, "tier": ["weak", "hit"]}','{"reacts_to": ["On", ["Vex Marlow\u2019s Act Under Pressure"]], "way": ["Choice", ["Help"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[4, 4]','[{"label": "Bonds with Vex Marlow", "amount": 0, "opposing": false}]',1,0,'weak',0,0,1,1,4,57,NULL,15,58,'e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "moves_roll" VALUES(17,'32b6b8d1bbd7','GM',7,0,'','','Session 1 begins','{"name": "Card"}','{}','{}',0,'[]','[]','[]',0,0,'',0,0,0,2,12,67,NULL,NULL,NULL,'2baeffe6b0badb88d3c458b3dc670d5e116ca563a8f9767e025234adc513d3a7');
INSERT INTO "moves_roll" VALUES(18,'d104249f0e42','Rook Duarte',0,0,'find_a_job','','Find A Job',NULL,'{"total": 2, "tier": ["none"]}','{}',0,'[{"sides": 6, "label": ""}]','[2]','[]',1,0,'none',0,0,1,2,13,70,NULL,NULL,71,'2baeffe6b0badb88d3c458b3dc670d5e116ca563a8f9767e025234adc513d3a7');
INSERT INTO "moves_roll" VALUES(19,'c0a22c8cc7ea','GM',7,0,'','','Changes the rules','{"name": "Card"}','{}','{"rules": ["", ["Starting Credits (Character): 2 becomes 3"]]}',0,'[]','[]','[]',0,0,'',0,0,0,2,12,72,NULL,NULL,NULL,'2baeffe6b0badb88d3c458b3dc670d5e116ca563a8f9767e025234adc513d3a7');
INSERT INTO "moves_roll" VALUES(20,'dd8efcf8d957','Rook Duarte',0,0,'','','a wager','{"name": "Card"}','{"total": 16, "kept": [1, 2, 3]}','{"read": ["Read as", ["4d6 (drop lowest 1) + 1"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}, {"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[1, 4, 5, 6]','[]',1,0,'',0,0,0,2,13,79,NULL,NULL,NULL,'05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "moves_roll" VALUES(21,'19f4d603e1dd','GM',7,1,'','','Free dice','{"name": "Card"}','{"total": 13, "kept": [0]}','{"read": ["Read as", ["1d20"]]}',0,'[{"sides": 20, "label": ""}]','[13]','[]',1,0,'',0,0,0,2,12,80,NULL,NULL,NULL,'05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "moves_roll" VALUES(22,'3e2e79d8286e','Someone at the table',7,0,'','','Pause','{"name": "Card"}','{}','{"means": ["", ["Let\u2019s stop for a moment."]]}',0,'[]','[]','[]',0,0,'',0,0,0,2,12,81,NULL,NULL,NULL,'05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "moves_roll" VALUES(23,'24233bfe8fce','GM',7,1,'test_luck','','Test For Bad Luck',NULL,'{"total": 2, "tier": ["trouble"]}','{}',0,'[{"sides": 6, "label": ""}]','[2]','[]',1,0,'trouble',0,0,0,2,12,84,NULL,NULL,85,'05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "moves_roll" VALUES(24,'390ab587eabb','Sable Yun',1,0,'roll_a_stat','piloting','Piloting roll',NULL,'{"stat": ["piloting"], "risk": "The debris field", "death": 1, "total": 1, "tier": ["disaster"]}','{"risk": ["The risk", ["The debris field"]], "death": ["Risking death", ["Yes"]]}',0,'[{"sides": 8, "label": "Piloting"}]','[1]','[]',1,0,'disaster',0,0,1,2,14,86,NULL,NULL,87,'05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "moves_roll" VALUES(25,'5373b727e100','GM',7,0,'','','Calls on Unit Fennel','{"name": "Calls on {called}", "before": [{"key": "risk", "label": "The risk", "correctable": false, "ask": "text", "optional": true}, {"key": "death", "label": "Risking death", "correctable": false, "ask": "toggle"}], "steps": [{"to": "called", "do": "offer", "moves": ["roll_a_stat"], "label": "The GM calls for Skill Roll", "given": {"called": ["1"], "risk": ["risk"], "death": ["death"]}}]}','{"called": ["sheet:15"], "stat": [], "risk": "The turret", "death": 1}','{"risk": ["The risk", ["The turret"]], "death": ["Risking death", ["Yes"]]}',0,'[]','[]','[]',0,0,'',0,0,0,2,12,88,NULL,NULL,89,'05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "moves_roll" VALUES(26,'28d7bd275328','Rook Duarte',0,0,'roll_a_stat','shooting','Shooting roll',NULL,'{"stat": ["shooting"], "risk": "The alarm", "death": 0}','{"risk": ["The risk", ["The alarm"]], "death": ["Risking death", []]}',0,'[{"sides": 10, "label": "Shooting"}]','[]','[]',0,0,'',0,0,0,2,13,90,NULL,NULL,NULL,'05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "moves_roll" VALUES(27,'ebf9a67e2796','Unit Fennel',2,0,'join_in','','Help',NULL,'{"target": ["sheet:13"], "allies": [], "same_stat": 0, "stat": [], "die": 6, "die_name": "Unskilled"}','{"reacts_to": ["On", ["Rook Duarte\u2019s Shooting roll"]]}',0,'[]','[]','[]',0,0,'',0,0,0,2,15,91,NULL,26,92,'05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "moves_roll" VALUES(28,'495e214a7bc8','GM',7,0,'','','Session 1 begins','{"name": "Card"}','{}','{}',0,'[]','[]','[]',0,0,'',0,0,0,3,18,100,NULL,NULL,NULL,'4f7afe4132a6d804791b7d9fde532ae2489f454280d07501145856abb98c2405');
INSERT INTO "moves_roll" VALUES(29,'2a472e9ed4d6','GM',7,0,'','','Changes the rules','{"name": "Card"}','{}','{"rules": ["", ["Wounds inflicted on success: 2 becomes 3"]]}',0,'[]','[]','[]',0,0,'',0,0,0,3,18,103,NULL,NULL,NULL,'4f7afe4132a6d804791b7d9fde532ae2489f454280d07501145856abb98c2405');
INSERT INTO "moves_roll" VALUES(30,'e0a6df564e2c','Hale Bastion',0,0,'','','a wager','{"name": "Card"}','{"total": 16, "kept": [1, 2, 3]}','{"read": ["Read as", ["4d6 (drop lowest 1) + 1"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}, {"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[1, 4, 5, 6]','[]',1,0,'',0,0,0,3,19,110,NULL,NULL,NULL,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(31,'5df892798b52','GM',7,1,'','','Free dice','{"name": "Card"}','{"total": 13, "kept": [0]}','{"read": ["Read as", ["1d20"]]}',0,'[{"sides": 20, "label": ""}]','[13]','[]',1,0,'',0,0,0,3,18,111,NULL,NULL,NULL,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(32,'30b3b002824e','Someone at the table',7,0,'','','Pause','{"name": "Card"}','{}','{"means": ["", ["Let\u2019s stop for a moment."]]}',0,'[]','[]','[]',0,0,'',0,0,0,3,18,112,NULL,NULL,NULL,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(33,'6216b7638884','GM',7,0,'set_mode','','A new mode',NULL,'{"mode": ["situation"]}','{"mode": ["Mode", ["Situation"]]}',0,'[]','[]','[]',0,0,'',0,0,0,3,18,115,NULL,NULL,116,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(34,'dfa034761f27','GM',7,0,'next_side','','Next Side’s Turn',NULL,'{}','{}',0,'[]','[]','[]',0,0,'',0,0,0,3,18,117,NULL,NULL,118,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(35,'0c00540b06ac','GM',7,0,'next_side','','Next Side’s Turn',NULL,'{}','{}',0,'[]','[]','[]',0,0,'',0,0,0,3,18,119,NULL,NULL,120,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(36,'23d2178bd35e','Hale Bastion',0,0,'utilize','cognition','Utilize',NULL,'{"item": ["gear:37"], "target": ["sheet:19"], "attribute": ["cognition"], "total": 11, "tier": ["success", "made"]}','{"item": ["Item", ["Stim"]], "target": ["On", ["Hale Bastion"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[5, 5]','[{"label": "Cognition", "amount": 1, "opposing": false}]',1,0,'success',0,0,1,3,19,121,NULL,NULL,122,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(37,'0b4ab275f781','Wren Calloway',1,0,'offensive_action','cognition','Offensive Action',NULL,'{"target": ["sheet:22"], "weapon": ["gear:38"], "range": ["apart"], "attribute": ["cognition"], "total": 8, "tier": ["mixed", "made"]}','{"target": ["Target", ["Raider"]], "weapon": ["Weapon", ["Pistol"]], "range": ["Range", ["Farther off"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[3, 3]','[{"label": "Cognition", "amount": 2, "opposing": false}]',1,0,'mixed',0,0,1,3,20,123,NULL,NULL,124,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(38,'39d0576630f8','Wren Calloway',1,0,'maneuver','cognition','Maneuver',NULL,'{"what": "", "attribute": ["cognition"]}','{"what": ["What you try", []]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[]','[{"label": "Cognition", "amount": 2, "opposing": false}]',0,0,'',0,0,0,3,20,125,NULL,NULL,NULL,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(39,'9fca05ed2d93','Tamsin Quick',2,0,'assistance','','Assistance',NULL,'{"target": ["sheet:20"], "allies": [], "same_stat": 2, "how": "I hold the lamp", "distance": ["melee"]}','{"reacts_to": ["On", ["Wren Calloway\u2019s Maneuver"]], "how": ["How you help", ["I hold the lamp"]], "distance": ["Distance", ["Melee range"]]}',0,'[]','[]','[]',0,0,'',0,0,0,3,21,126,NULL,38,127,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(40,'823e90912adb','GM',7,0,'next_side','','Next Side’s Turn',NULL,'{}','{}',0,'[]','[]','[]',0,0,'',0,0,0,3,18,128,NULL,NULL,129,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(41,'9f2ed466494a','Raider',7,0,'attack','','Attack A Character',NULL,'{"target": ["sheet:21"], "attack": ["melee"], "range": ["melee"], "more": 1}','{"target": ["Target", ["Tamsin Quick"]], "attack": ["Attack", ["Melee"]], "range": ["Range", ["Melee range"]], "more": ["Extra wounds", ["1"]]}',0,'[]','[]','[]',0,0,'',0,0,0,3,22,130,NULL,NULL,131,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(42,'e3a8296e8cc6','Tamsin Quick',2,0,'defensive_action','safety','Defensive Action',NULL,'{"attacker": ["sheet:22"], "attack": ["melee"], "range": ["melee"], "more": 1, "method": ["dodge"], "attribute": ["safety"], "total": 8, "tier": ["mixed", "made"]}','{"attacker": ["Attacker", ["Raider"]], "attack": ["Attack", ["Melee"]], "range": ["Range", ["Melee range"]], "more": ["Extra wounds", ["1"]], "method": ["Defense", ["Dodge"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[4, 3]','[{"label": "Safety", "amount": 1, "opposing": false}]',1,0,'mixed',0,0,1,3,21,132,41,NULL,133,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(43,'4d35cd8ed84c','Raider',7,0,'attack','','Attack A Character',NULL,'{"target": ["sheet:19"], "attack": ["melee"], "range": ["melee"], "more": 1}','{"target": ["Target", ["Hale Bastion"]], "attack": ["Attack", ["Melee"]], "range": ["Range", ["Melee range"]], "more": ["Extra wounds", ["1"]]}',0,'[]','[]','[]',0,0,'',0,0,0,3,22,134,NULL,NULL,135,'5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "moves_roll" VALUES(44,'0c327a832c00','GM',7,0,'','','Changes the rules','{"name": "Card"}','{}','{"rules": ["", []]}',0,'[]','[]','[]',0,0,'',0,0,0,4,24,139,NULL,NULL,NULL,'5a53743644892fb07b84f788fe8e232762a1afe9e40aedf5d776d482d159840f');
INSERT INTO "moves_roll" VALUES(45,'337a6526c889','Ash',0,0,'','','a wager','{"name": "Card"}','{"total": 16, "kept": [1, 2, 3]}','{"read": ["Read as", ["4d6 (drop lowest 1) + 1"]]}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}, {"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[1, 4, 5, 6]','[]',1,0,'',0,0,0,4,25,146,NULL,NULL,NULL,'aa3f471b3539e8572eefe07dc781347ff8fe5139b46c4b00a3ab54d1c5dec1a9');
INSERT INTO "moves_roll" VALUES(46,'5019b3055b92','GM',7,1,'','','Free dice','{"name": "Card"}','{"total": 13, "kept": [0]}','{"read": ["Read as", ["1d20"]]}',0,'[{"sides": 20, "label": ""}]','[13]','[]',1,0,'',0,0,0,4,24,147,NULL,NULL,NULL,'aa3f471b3539e8572eefe07dc781347ff8fe5139b46c4b00a3ab54d1c5dec1a9');
INSERT INTO "moves_roll" VALUES(47,'91f37c6ca0cc','Someone at the table',7,0,'','','Pause','{"name": "Card"}','{}','{"means": ["", ["Let\u2019s stop for a moment."]]}',0,'[]','[]','[]',0,0,'',0,0,0,4,24,148,NULL,NULL,NULL,'aa3f471b3539e8572eefe07dc781347ff8fe5139b46c4b00a3ab54d1c5dec1a9');
INSERT INTO "moves_roll" VALUES(48,'185e2c24865d','Ash',0,0,'take_a_risk','nerve','Take A Risk',NULL,'{"total": 4, "tier": ["miss"]}','{}',0,'[{"sides": 6, "label": ""}, {"sides": 6, "label": ""}]','[1, 1]','[{"label": "Nerve", "amount": 2, "opposing": false}]',1,0,'miss',0,0,1,4,25,151,NULL,NULL,152,'aa3f471b3539e8572eefe07dc781347ff8fe5139b46c4b00a3ab54d1c5dec1a9');
CREATE TABLE "sheets_agreement" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "text" varchar(200) NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "sheets_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "agreed_once" UNIQUE ("campaign_id", "kind", "text"));
INSERT INTO "sheets_agreement" VALUES(1,'line','Spiders',1);
INSERT INTO "sheets_agreement" VALUES(2,'line','Spiders',2);
INSERT INTO "sheets_agreement" VALUES(3,'line','Spiders',3);
INSERT INTO "sheets_agreement" VALUES(4,'line','Spiders',4);
CREATE TABLE "sheets_bond" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "present" bool NOT NULL, "text" varchar(200) NOT NULL, "resolved" bool NOT NULL, "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, "other_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "bond_with_another" CHECK (NOT ("other_id" = ("character_id"))));
INSERT INTO "sheets_bond" VALUES(1,1,'I owe Brakka Dunn a ship.',0,2,3);
INSERT INTO "sheets_bond" VALUES(2,1,'Vex Marlow is reckless.',0,3,2);
CREATE TABLE "sheets_campaign" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(12) NOT NULL UNIQUE, "name" varchar(60) NOT NULL, "join_token" varchar(32) NOT NULL UNIQUE, "joining" bool NOT NULL, "deleted" bool NOT NULL, "taken_down" bool NOT NULL, "display_token" varchar(32) NOT NULL UNIQUE, "shows_join_code" bool NOT NULL, "signal" varchar(10) NOT NULL, "last_event" bigint unsigned NOT NULL CHECK ("last_event" >= 0), "stamp" varchar(12) NOT NULL, "created" datetime NOT NULL, "ruleset_id" varchar(64) NOT NULL REFERENCES "sheets_ruleset" ("digest") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sheets_campaign" VALUES(1,'5bd00f9dd081','The Long Haul','imFair0uhBH7O79fFpLdJw',1,0,0,'a7ho7--41j2FPLMavOSW9w',0,'',60,'6d3684f25015','2026-12-25 16:32:39.362877','e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a');
INSERT INTO "sheets_campaign" VALUES(2,'63ef97529653','Odd Jobs','IwQOmhM2jXBVvn-REUM4Mg',1,0,0,'c9CGOPOUWoYLYlb8TKuWXg',0,'',33,'a1986f9bde6a','2026-12-25 16:32:41.148777','05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f');
INSERT INTO "sheets_campaign" VALUES(3,'0a1e532606ed','The Siege','NpCSJydKv_OK98ArDoD3SA',1,0,0,'ZjN0LfNrTn8FRvd8QyMSVQ',0,'',43,'67a5e96aa70c','2026-12-25 16:32:41.605303','5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9');
INSERT INTO "sheets_campaign" VALUES(4,'38af154f9268','Homebrew','Did4eOYTkd0ahWtyWOeglQ',1,0,0,'5NC37WzhDVDzN6p6jEXeKw',0,'',17,'7005f7adccc8','2026-12-25 16:32:42.078500','aa3f471b3539e8572eefe07dc781347ff8fe5139b46c4b00a3ab54d1c5dec1a9');
CREATE TABLE "sheets_change" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "model" varchar(40) NOT NULL, "row" bigint unsigned NOT NULL CHECK ("row" >= 0), "operation" text NOT NULL CHECK ((JSON_VALID("operation") OR "operation" IS NULL)), "before" text NOT NULL CHECK ((JSON_VALID("before") OR "before" IS NULL)), "event_id" bigint NOT NULL REFERENCES "sheets_event" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sheets_change" VALUES(1,'sheets.stat',1,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',2);
INSERT INTO "sheets_change" VALUES(2,'sheets.stat',2,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',2);
INSERT INTO "sheets_change" VALUES(3,'sheets.stat',3,'{"verb": "set", "values": {"value": -1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',2);
INSERT INTO "sheets_change" VALUES(4,'sheets.stat',4,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',2);
INSERT INTO "sheets_change" VALUES(5,'sheets.stat',5,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',2);
INSERT INTO "sheets_change" VALUES(6,'sheets.track',4,'{"verb": "set", "values": {"value": 2, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',2);
INSERT INTO "sheets_change" VALUES(7,'sheets.mark',1,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',2);
INSERT INTO "sheets_change" VALUES(8,'sheets.gear',1,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Pistol", "harm": 2, "armor": 0, "quantity": 1, "tags": ["close", "loud"], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',2);
INSERT INTO "sheets_change" VALUES(9,'sheets.gear',2,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Flight jacket", "harm": 0, "armor": 1, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',2);
INSERT INTO "sheets_change" VALUES(10,'sheets.gear',3,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Vacuum suit", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',2);
INSERT INTO "sheets_change" VALUES(11,'sheets.mark',2,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',2);
INSERT INTO "sheets_change" VALUES(12,'sheets.stat',6,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',4);
INSERT INTO "sheets_change" VALUES(13,'sheets.stat',7,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',4);
INSERT INTO "sheets_change" VALUES(14,'sheets.stat',8,'{"verb": "set", "values": {"value": -1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',4);
INSERT INTO "sheets_change" VALUES(15,'sheets.stat',9,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',4);
INSERT INTO "sheets_change" VALUES(16,'sheets.stat',10,'{"verb": "set", "values": {"value": -1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',4);
INSERT INTO "sheets_change" VALUES(17,'sheets.track',8,'{"verb": "set", "values": {"value": 1, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',4);
INSERT INTO "sheets_change" VALUES(18,'sheets.mark',3,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',4);
INSERT INTO "sheets_change" VALUES(19,'sheets.gear',4,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Rifle", "harm": 3, "armor": 0, "quantity": 1, "tags": ["far", "loud"], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',4);
INSERT INTO "sheets_change" VALUES(20,'sheets.gear',5,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Boarding armor", "harm": 0, "armor": 2, "quantity": 1, "tags": ["obvious"], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',4);
INSERT INTO "sheets_change" VALUES(21,'sheets.gear',6,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Grenades", "harm": 4, "armor": 0, "quantity": 3, "tags": ["area", "messy"], "equipped": false, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',4);
INSERT INTO "sheets_change" VALUES(22,'sheets.mark',4,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',4);
INSERT INTO "sheets_change" VALUES(23,'sheets.stat',11,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',6);
INSERT INTO "sheets_change" VALUES(24,'sheets.stat',12,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',6);
INSERT INTO "sheets_change" VALUES(25,'sheets.stat',13,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',6);
INSERT INTO "sheets_change" VALUES(26,'sheets.stat',14,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',6);
INSERT INTO "sheets_change" VALUES(27,'sheets.stat',15,'{"verb": "set", "values": {"value": -1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',6);
INSERT INTO "sheets_change" VALUES(28,'sheets.track',12,'{"verb": "set", "values": {"value": 1, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',6);
INSERT INTO "sheets_change" VALUES(29,'sheets.mark',5,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',6);
INSERT INTO "sheets_change" VALUES(30,'sheets.gear',7,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Arc staff", "harm": 2, "armor": 0, "quantity": 1, "tags": ["hand", "armor-piercing"], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',6);
INSERT INTO "sheets_change" VALUES(31,'sheets.mark',6,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',6);
INSERT INTO "sheets_change" VALUES(32,'sheets.stat',16,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',8);
INSERT INTO "sheets_change" VALUES(33,'sheets.stat',17,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',8);
INSERT INTO "sheets_change" VALUES(34,'sheets.stat',18,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',8);
INSERT INTO "sheets_change" VALUES(35,'sheets.stat',19,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',8);
INSERT INTO "sheets_change" VALUES(36,'sheets.stat',20,'{"verb": "set", "values": {"value": -1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',8);
INSERT INTO "sheets_change" VALUES(37,'sheets.track',16,'{"verb": "set", "values": {"value": 2, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',8);
INSERT INTO "sheets_change" VALUES(38,'sheets.mark',7,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',8);
INSERT INTO "sheets_change" VALUES(39,'sheets.gear',8,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Hull cutter", "harm": 2, "armor": 0, "quantity": 1, "tags": ["hand", "armor-piercing"], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',8);
INSERT INTO "sheets_change" VALUES(40,'sheets.gear',9,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Tool roll", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',8);
INSERT INTO "sheets_change" VALUES(41,'sheets.gear',10,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Hand scanner", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',8);
INSERT INTO "sheets_change" VALUES(42,'sheets.gear',11,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Flight jacket", "harm": 0, "armor": 1, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',8);
INSERT INTO "sheets_change" VALUES(43,'sheets.mark',8,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',8);
INSERT INTO "sheets_change" VALUES(44,'sheets.bond',1,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "text": "I owe Brakka Dunn a ship.", "resolved": false}',10);
INSERT INTO "sheets_change" VALUES(45,'sheets.bond',2,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "text": "Vex Marlow is reckless.", "resolved": false}',11);
INSERT INTO "sheets_change" VALUES(46,'sheets.track',17,'{"verb": "set", "values": {"value": 3, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',12);
INSERT INTO "sheets_change" VALUES(47,'sheets.track',18,'{"verb": "set", "values": {"value": 1, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',12);
INSERT INTO "sheets_change" VALUES(48,'sheets.track',3,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',15);
INSERT INTO "sheets_change" VALUES(49,'sheets.track',7,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',17);
INSERT INTO "sheets_change" VALUES(50,'moves.prompt',1,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',21);
INSERT INTO "sheets_change" VALUES(51,'moves.prompt',2,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',21);
INSERT INTO "sheets_change" VALUES(52,'moves.prompt',1,'{"verb": "remove", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": true, "answer": null}',22);
INSERT INTO "sheets_change" VALUES(53,'moves.prompt',2,'{"verb": "remove", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": true, "answer": null}',23);
INSERT INTO "sheets_change" VALUES(54,'sheets.track',2,'{"verb": "set", "values": {"maximum": 4}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3, "faced": false}',25);
INSERT INTO "sheets_change" VALUES(55,'sheets.track',6,'{"verb": "set", "values": {"maximum": 4}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3, "faced": false}',25);
INSERT INTO "sheets_change" VALUES(56,'sheets.track',10,'{"verb": "set", "values": {"maximum": 4}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3, "faced": false}',25);
INSERT INTO "sheets_change" VALUES(57,'sheets.track',14,'{"verb": "set", "values": {"maximum": 4}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3, "faced": false}',25);
INSERT INTO "sheets_change" VALUES(58,'sheets.clock',1,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "value": 0, "maximum": 6, "hidden": false}',28);
INSERT INTO "sheets_change" VALUES(59,'sheets.clock',2,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "value": 0, "maximum": 4, "hidden": true}',29);
INSERT INTO "sheets_change" VALUES(60,'sheets.clock',1,'{"verb": "adjust", "values": {}, "field": "value", "by": 2, "floor": 0, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": true, "value": 0, "maximum": 6, "hidden": false}',30);
INSERT INTO "sheets_change" VALUES(61,'sheets.custommove',1,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false}',37);
INSERT INTO "sheets_change" VALUES(62,'sheets.mark',9,'{"verb": "adjust", "values": {}, "field": "value", "by": 3, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',39);
INSERT INTO "sheets_change" VALUES(63,'sheets.mark',10,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": null, "ceiling": 1, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 0}',41);
INSERT INTO "sheets_change" VALUES(64,'sheets.debility',1,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false}',41);
INSERT INTO "sheets_change" VALUES(65,'sheets.stat',15,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": -1, "maximum": 3}',41);
INSERT INTO "sheets_change" VALUES(66,'sheets.stat',15,'{"verb": "adjust", "values": {}, "field": "maximum", "by": -1, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": -2, "maximum": 3}',41);
INSERT INTO "sheets_change" VALUES(68,'sheets.stat',41,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',50);
INSERT INTO "sheets_change" VALUES(69,'sheets.stat',42,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',50);
INSERT INTO "sheets_change" VALUES(70,'sheets.stat',43,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',50);
INSERT INTO "sheets_change" VALUES(71,'sheets.stat',44,'{"verb": "set", "values": {"value": -1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',50);
INSERT INTO "sheets_change" VALUES(72,'sheets.stat',45,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',50);
INSERT INTO "sheets_change" VALUES(73,'sheets.track',53,'{"verb": "set", "values": {"value": 4, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',50);
INSERT INTO "sheets_change" VALUES(74,'sheets.mark',11,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',50);
INSERT INTO "sheets_change" VALUES(75,'sheets.gear',12,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Armorweave coat", "harm": 0, "armor": 1, "quantity": 1, "tags": ["hidden"], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',50);
INSERT INTO "sheets_change" VALUES(76,'sheets.gear',13,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Seal of office", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',50);
INSERT INTO "sheets_change" VALUES(77,'sheets.gear',14,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Knife", "harm": 1, "armor": 0, "quantity": 1, "tags": ["hand", "hidden"], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',50);
INSERT INTO "sheets_change" VALUES(78,'sheets.mark',12,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0}',50);
INSERT INTO "sheets_change" VALUES(79,'moves.prompt',3,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',52);
INSERT INTO "sheets_change" VALUES(80,'moves.prompt',4,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',54);
INSERT INTO "sheets_change" VALUES(81,'sheets.track',3,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": null, "faced": false}',56);
INSERT INTO "sheets_change" VALUES(82,'moves.amendment',1,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false}',58);
INSERT INTO "sheets_change" VALUES(83,'sheets.track',4,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 5, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',60);
INSERT INTO "sheets_change" VALUES(84,'sheets.gear',15,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Comm", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "A smartphone.", "uses": 1, "capacity": 1, "broken": false, "readying": false}',62);
INSERT INTO "sheets_change" VALUES(85,'sheets.stat',54,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',62);
INSERT INTO "sheets_change" VALUES(86,'sheets.stat',61,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',62);
INSERT INTO "sheets_change" VALUES(87,'sheets.gear',16,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Firearm", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 1, "capacity": 1, "broken": false, "readying": false}',62);
INSERT INTO "sheets_change" VALUES(88,'sheets.stat',61,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 3}',62);
INSERT INTO "sheets_change" VALUES(89,'sheets.stat',53,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',62);
INSERT INTO "sheets_change" VALUES(90,'sheets.stat',60,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',62);
INSERT INTO "sheets_change" VALUES(91,'sheets.track',54,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',62);
INSERT INTO "sheets_change" VALUES(92,'sheets.gear',17,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Vest", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "Breaks once for defense.", "uses": 1, "capacity": 1, "broken": false, "readying": false}',62);
INSERT INTO "sheets_change" VALUES(93,'sheets.gear',18,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Comm", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "A smartphone.", "uses": 1, "capacity": 1, "broken": false, "readying": false}',64);
INSERT INTO "sheets_change" VALUES(94,'sheets.stat',80,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',64);
INSERT INTO "sheets_change" VALUES(95,'sheets.stat',69,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',64);
INSERT INTO "sheets_change" VALUES(96,'sheets.gear',19,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Disguise wardrobe", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "An outfit for nearly anyone.", "uses": 1, "capacity": 1, "broken": false, "readying": false}',64);
INSERT INTO "sheets_change" VALUES(97,'sheets.stat',69,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 3}',64);
INSERT INTO "sheets_change" VALUES(98,'sheets.stat',78,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',64);
INSERT INTO "sheets_change" VALUES(99,'sheets.stat',79,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',64);
INSERT INTO "sheets_change" VALUES(100,'sheets.track',55,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',64);
INSERT INTO "sheets_change" VALUES(101,'sheets.gear',20,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Vest", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "Breaks once for defense.", "uses": 1, "capacity": 1, "broken": false, "readying": false}',64);
INSERT INTO "sheets_change" VALUES(102,'sheets.gear',21,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Comm", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "A smartphone.", "uses": 1, "capacity": 1, "broken": false, "readying": false}',66);
INSERT INTO "sheets_change" VALUES(103,'sheets.stat',94,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',66);
INSERT INTO "sheets_change" VALUES(104,'sheets.stat',91,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',66);
INSERT INTO "sheets_change" VALUES(105,'sheets.gear',22,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Repair tools", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 1, "capacity": 1, "broken": false, "readying": false}',66);
INSERT INTO "sheets_change" VALUES(106,'sheets.gear',23,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Custom computer", "harm": 0, "armor": 0, "quantity": 1, "tags": ["bulky"], "equipped": false, "notes": "", "uses": 1, "capacity": 1, "broken": false, "readying": false}',66);
INSERT INTO "sheets_change" VALUES(107,'sheets.gear',24,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Cyber-body", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "Ready for upgrades.", "uses": 0, "capacity": 0, "broken": false, "readying": false}',66);
INSERT INTO "sheets_change" VALUES(108,'sheets.gear',25,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Case", "harm": 0, "armor": 0, "quantity": 1, "tags": ["harmless"], "equipped": false, "notes": "Breaks for defense without hindering you.", "uses": 1, "capacity": 1, "broken": false, "readying": false}',66);
INSERT INTO "sheets_change" VALUES(109,'sheets.stat',94,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 3}',66);
INSERT INTO "sheets_change" VALUES(110,'sheets.track',56,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',66);
INSERT INTO "sheets_change" VALUES(111,'sheets.gear',26,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Mini drone", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 1, "capacity": 1, "broken": false, "readying": false}',66);
INSERT INTO "sheets_change" VALUES(112,'sheets.gear',27,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Comms", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',68);
INSERT INTO "sheets_change" VALUES(113,'sheets.gear',28,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Crafts", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "An escape pod.", "uses": 0, "capacity": 0, "broken": false, "readying": false}',68);
INSERT INTO "sheets_change" VALUES(114,'sheets.gear',29,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Drive", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "FTL jumps, and sublight speeds.", "uses": 0, "capacity": 0, "broken": false, "readying": false}',68);
INSERT INTO "sheets_change" VALUES(115,'sheets.gear',30,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Equipment", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "Vac suits for the crew.", "uses": 0, "capacity": 0, "broken": false, "readying": false}',68);
INSERT INTO "sheets_change" VALUES(116,'sheets.gear',31,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Hull armor", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "Breaks for defense, harming nobody.", "uses": 1, "capacity": 1, "broken": false, "readying": false}',68);
INSERT INTO "sheets_change" VALUES(117,'sheets.gear',32,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Sensors", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',68);
INSERT INTO "sheets_change" VALUES(118,'sheets.gear',33,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Weapons", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": false, "notes": "Deflector turrets.", "uses": 0, "capacity": 0, "broken": false, "readying": false}',68);
INSERT INTO "sheets_change" VALUES(119,'sheets.stat',109,'{"verb": "adjust", "values": {}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',69);
INSERT INTO "sheets_change" VALUES(120,'moves.prompt',5,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',71);
INSERT INTO "sheets_change" VALUES(121,'sheets.clock',3,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "value": 0, "maximum": 6, "hidden": false}',75);
INSERT INTO "sheets_change" VALUES(122,'sheets.clock',4,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "value": 0, "maximum": 4, "hidden": true}',76);
INSERT INTO "sheets_change" VALUES(123,'sheets.clock',3,'{"verb": "adjust", "values": {}, "field": "value", "by": 2, "floor": 0, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": true, "value": 0, "maximum": 6, "hidden": false}',77);
INSERT INTO "sheets_change" VALUES(124,'moves.prompt',6,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',87);
INSERT INTO "sheets_change" VALUES(125,'moves.prompt',7,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',87);
INSERT INTO "sheets_change" VALUES(126,'moves.prompt',8,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',89);
INSERT INTO "sheets_change" VALUES(127,'moves.prompt',9,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',90);
INSERT INTO "sheets_change" VALUES(128,'moves.amendment',2,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false}',92);
INSERT INTO "sheets_change" VALUES(129,'sheets.track',54,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 5, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": null, "faced": false}',93);
INSERT INTO "sheets_change" VALUES(130,'sheets.stat',173,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',95);
INSERT INTO "sheets_change" VALUES(131,'sheets.stat',174,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',95);
INSERT INTO "sheets_change" VALUES(132,'sheets.stat',175,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',95);
INSERT INTO "sheets_change" VALUES(133,'sheets.stat',176,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',95);
INSERT INTO "sheets_change" VALUES(134,'sheets.gear',34,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Sword", "harm": 1, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false, "extra.class": "basic"}',95);
INSERT INTO "sheets_change" VALUES(135,'sheets.gear',35,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Shield", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false, "extra.class": "defensive", "extra.guard": 1}',95);
INSERT INTO "sheets_change" VALUES(136,'sheets.gear',36,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Plated vest", "harm": 0, "armor": 1, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false}',95);
INSERT INTO "sheets_change" VALUES(137,'sheets.gear',37,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Stim", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 2, "capacity": 2, "broken": false, "readying": false, "extra.boost": 1, "extra.boosts": "physiology", "extra.lasts": "scene"}',95);
INSERT INTO "sheets_change" VALUES(138,'sheets.stat',177,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',97);
INSERT INTO "sheets_change" VALUES(139,'sheets.stat',178,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',97);
INSERT INTO "sheets_change" VALUES(140,'sheets.stat',179,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',97);
INSERT INTO "sheets_change" VALUES(141,'sheets.stat',180,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',97);
INSERT INTO "sheets_change" VALUES(142,'sheets.gear',38,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Pistol", "harm": 1, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 4, "capacity": 4, "broken": false, "readying": false, "extra.class": "ranged", "extra.refill": "reload"}',97);
INSERT INTO "sheets_change" VALUES(143,'sheets.gear',39,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Medkit", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 1, "capacity": 1, "broken": false, "readying": false, "extra.heals": 2}',97);
INSERT INTO "sheets_change" VALUES(144,'sheets.gear',40,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Barrier cell", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 1, "capacity": 1, "broken": false, "readying": false, "extra.raises": 2, "extra.lasts": "scene", "extra.refill": "idle"}',97);
INSERT INTO "sheets_change" VALUES(145,'sheets.stat',181,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',99);
INSERT INTO "sheets_change" VALUES(146,'sheets.stat',182,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',99);
INSERT INTO "sheets_change" VALUES(147,'sheets.stat',183,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',99);
INSERT INTO "sheets_change" VALUES(148,'sheets.stat',184,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',99);
INSERT INTO "sheets_change" VALUES(149,'sheets.gear',41,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Chain blade", "harm": 2, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 0, "capacity": 0, "broken": false, "readying": false, "extra.class": "advanced"}',99);
INSERT INTO "sheets_change" VALUES(150,'sheets.gear',42,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "name": "Stim", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 2, "capacity": 2, "broken": false, "readying": false, "extra.boost": 1, "extra.boosts": "physiology", "extra.lasts": "scene"}',99);
INSERT INTO "sheets_change" VALUES(151,'sheets.stat',186,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5}',101);
INSERT INTO "sheets_change" VALUES(152,'sheets.track',88,'{"verb": "set", "values": {"value": 1, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',101);
INSERT INTO "sheets_change" VALUES(153,'sheets.track',60,'{"verb": "set", "values": {"value": 2, "faced": false}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',102);
INSERT INTO "sheets_change" VALUES(154,'sheets.clock',5,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "value": 0, "maximum": 6, "hidden": false}',106);
INSERT INTO "sheets_change" VALUES(155,'sheets.clock',6,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "value": 0, "maximum": 4, "hidden": true}',107);
INSERT INTO "sheets_change" VALUES(156,'sheets.clock',5,'{"verb": "adjust", "values": {}, "field": "value", "by": 2, "floor": 0, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": true, "value": 0, "maximum": 6, "hidden": false}',108);
INSERT INTO "sheets_change" VALUES(157,'sheets.track',64,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(158,'sheets.track',65,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(159,'sheets.track',70,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(160,'sheets.track',71,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(161,'sheets.track',72,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(162,'sheets.track',77,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(163,'sheets.track',78,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(164,'sheets.track',79,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(165,'sheets.track',84,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(166,'sheets.track',85,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": 2, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(167,'sheets.track',120,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": 2, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(168,'sheets.track',61,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(169,'sheets.track',62,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(170,'sheets.track',63,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',116);
INSERT INTO "sheets_change" VALUES(171,'sheets.track',61,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 2}}','{"value": 2, "maximum": null, "faced": false}',118);
INSERT INTO "sheets_change" VALUES(172,'sheets.track',62,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 0}}','{"value": 0, "maximum": null, "faced": false}',118);
INSERT INTO "sheets_change" VALUES(173,'sheets.track',62,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',118);
INSERT INTO "sheets_change" VALUES(174,'sheets.track',85,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": 2, "faced": false}',118);
INSERT INTO "sheets_change" VALUES(175,'sheets.track',120,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": 2, "faced": false}',118);
INSERT INTO "sheets_change" VALUES(176,'sheets.track',61,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 2}}','{"value": 2, "maximum": null, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(177,'sheets.track',62,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 1}}','{"value": 1, "maximum": null, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(178,'sheets.track',62,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": null, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(179,'sheets.track',63,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": null, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(180,'sheets.track',70,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(181,'sheets.track',64,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(182,'sheets.track',65,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(183,'sheets.track',77,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(184,'sheets.track',71,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(185,'sheets.track',72,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(186,'sheets.track',84,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(187,'sheets.track',78,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(188,'sheets.track',79,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',120);
INSERT INTO "sheets_change" VALUES(189,'sheets.track',61,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 2}}','{"value": 2, "maximum": null, "faced": false}',121);
INSERT INTO "sheets_change" VALUES(190,'sheets.track',62,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 0}}','{"value": 0, "maximum": null, "faced": false}',121);
INSERT INTO "sheets_change" VALUES(191,'sheets.gear',37,'{"verb": "adjust", "values": {}, "field": "uses", "by": -1, "floor": 0, "ceiling": null, "overflow": "refuse", "spilled": 0, "expects": {}}','{"present": true, "name": "Stim", "harm": 0, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 2, "capacity": 2, "broken": false, "readying": false, "extra.boost": 1, "extra.boosts": "physiology", "extra.lasts": "scene"}',121);
INSERT INTO "sheets_change" VALUES(192,'sheets.track',64,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',121);
INSERT INTO "sheets_change" VALUES(193,'sheets.modifier',1,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false}',122);
INSERT INTO "sheets_change" VALUES(194,'sheets.track',61,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 2}}','{"value": 2, "maximum": null, "faced": false}',123);
INSERT INTO "sheets_change" VALUES(195,'sheets.track',62,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 0}}','{"value": 0, "maximum": null, "faced": false}',123);
INSERT INTO "sheets_change" VALUES(196,'sheets.gear',38,'{"verb": "adjust", "values": {}, "field": "uses", "by": -1, "floor": 0, "ceiling": null, "overflow": "refuse", "spilled": 0, "expects": {}}','{"present": true, "name": "Pistol", "harm": 1, "armor": 0, "quantity": 1, "tags": [], "equipped": true, "notes": "", "uses": 4, "capacity": 4, "broken": false, "readying": false, "extra.class": "ranged", "extra.refill": "reload"}',123);
INSERT INTO "sheets_change" VALUES(197,'sheets.track',71,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',123);
INSERT INTO "sheets_change" VALUES(198,'moves.prompt',10,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',124);
INSERT INTO "sheets_change" VALUES(199,'sheets.track',86,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 2, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',124);
INSERT INTO "sheets_change" VALUES(200,'sheets.track',61,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 2}}','{"value": 2, "maximum": null, "faced": false}',125);
INSERT INTO "sheets_change" VALUES(201,'sheets.track',62,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 0}}','{"value": 0, "maximum": null, "faced": false}',125);
INSERT INTO "sheets_change" VALUES(202,'sheets.track',71,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 1, "maximum": null, "faced": false}',125);
INSERT INTO "sheets_change" VALUES(203,'moves.prompt',11,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',125);
INSERT INTO "sheets_change" VALUES(204,'sheets.track',84,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 1, "faced": false}',126);
INSERT INTO "sheets_change" VALUES(205,'moves.amendment',3,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false}',127);
INSERT INTO "sheets_change" VALUES(206,'sheets.track',61,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 2}}','{"value": 2, "maximum": null, "faced": false}',129);
INSERT INTO "sheets_change" VALUES(207,'sheets.track',62,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 0}}','{"value": 0, "maximum": null, "faced": false}',129);
INSERT INTO "sheets_change" VALUES(208,'sheets.track',62,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',129);
INSERT INTO "sheets_change" VALUES(209,'sheets.track',85,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": 2, "faced": false}',129);
INSERT INTO "sheets_change" VALUES(210,'sheets.track',120,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": 2, "faced": false}',129);
INSERT INTO "sheets_change" VALUES(211,'sheets.track',61,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 2}}','{"value": 2, "maximum": null, "faced": false}',130);
INSERT INTO "sheets_change" VALUES(212,'sheets.track',62,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 1}}','{"value": 1, "maximum": null, "faced": false}',130);
INSERT INTO "sheets_change" VALUES(213,'sheets.track',85,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 2, "maximum": 2, "faced": false}',130);
INSERT INTO "sheets_change" VALUES(214,'moves.prompt',12,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',131);
INSERT INTO "sheets_change" VALUES(215,'moves.prompt',12,'{"verb": "remove", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": true, "answer": null}',132);
INSERT INTO "sheets_change" VALUES(216,'moves.prompt',13,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',133);
INSERT INTO "sheets_change" VALUES(217,'sheets.track',81,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 2, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',133);
INSERT INTO "sheets_change" VALUES(218,'sheets.track',86,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',133);
INSERT INTO "sheets_change" VALUES(219,'moves.prompt',14,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',133);
INSERT INTO "sheets_change" VALUES(220,'sheets.track',61,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 2}}','{"value": 2, "maximum": null, "faced": false}',134);
INSERT INTO "sheets_change" VALUES(221,'sheets.track',62,'{"verb": "set", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {"value": 1}}','{"value": 1, "maximum": null, "faced": false}',134);
INSERT INTO "sheets_change" VALUES(222,'sheets.track',85,'{"verb": "adjust", "values": {}, "field": "value", "by": -1, "floor": 0, "ceiling": 999999, "overflow": "refuse", "spilled": 0, "expects": {}}','{"value": 1, "maximum": 2, "faced": false}',134);
INSERT INTO "sheets_change" VALUES(223,'moves.prompt',15,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "answer": null}',135);
INSERT INTO "sheets_change" VALUES(224,'sheets.track',66,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 5, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 2, "maximum": null, "faced": false}',136);
INSERT INTO "sheets_change" VALUES(225,'sheets.stat',209,'{"verb": "set", "values": {"value": 1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',138);
INSERT INTO "sheets_change" VALUES(226,'sheets.stat',210,'{"verb": "set", "values": {"value": -1}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',138);
INSERT INTO "sheets_change" VALUES(227,'sheets.stat',211,'{"verb": "set", "values": {"value": 0}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',138);
INSERT INTO "sheets_change" VALUES(228,'sheets.stat',212,'{"verb": "set", "values": {"value": 2}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 3}',138);
INSERT INTO "sheets_change" VALUES(229,'sheets.track',125,'{"verb": "set", "values": {"maximum": 6}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 5, "faced": false}',139);
INSERT INTO "sheets_change" VALUES(230,'sheets.clock',7,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "value": 0, "maximum": 6, "hidden": false}',142);
INSERT INTO "sheets_change" VALUES(231,'sheets.clock',8,'{"verb": "add", "values": {}, "field": "value", "by": 0, "floor": null, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": false, "value": 0, "maximum": 4, "hidden": true}',143);
INSERT INTO "sheets_change" VALUES(232,'sheets.clock',7,'{"verb": "adjust", "values": {}, "field": "value", "by": 2, "floor": 0, "ceiling": null, "overflow": "clamp", "spilled": 0, "expects": {}}','{"present": true, "value": 0, "maximum": 6, "hidden": false}',144);
INSERT INTO "sheets_change" VALUES(233,'sheets.track',126,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 1, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": null, "faced": false}',152);
INSERT INTO "sheets_change" VALUES(234,'sheets.track',125,'{"verb": "adjust", "values": {"faced": false}, "field": "value", "by": 5, "floor": 0, "ceiling": 999999, "overflow": "clamp", "spilled": 0, "expects": {}}','{"value": 0, "maximum": 6, "faced": false}',153);
CREATE TABLE "sheets_character" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(40) NOT NULL, "name" varchar(60) NOT NULL, "name_revision" integer unsigned NOT NULL CHECK ("name_revision" >= 0), "colour" smallint unsigned NOT NULL CHECK ("colour" >= 0), "playbooks" text NOT NULL CHECK ((JSON_VALID("playbooks") OR "playbooks" IS NULL)), "ready_made" varchar(40) NOT NULL, "hidden" bool NOT NULL, "deleted" bool NOT NULL, "purged" bool NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "sheets_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NULL REFERENCES "sheets_seat" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "character_has_a_name" CHECK (NOT ("name" = '')));
INSERT INTO "sheets_character" VALUES(1,'table','GM',0,7,'[]','',0,0,0,1,NULL);
INSERT INTO "sheets_character" VALUES(2,'character','Vex Marlow',0,0,'["pilot"]','vex',0,0,0,1,2);
INSERT INTO "sheets_character" VALUES(3,'character','Brakka Dunn',0,1,'["veteran"]','brakka',0,0,0,1,3);
INSERT INTO "sheets_character" VALUES(4,'character','Oru Tessaly',0,2,'["mystic"]','oru',0,0,0,1,4);
INSERT INTO "sheets_character" VALUES(5,'character','Pim Okonkwo-Nine',0,3,'["tinker"]','pim',0,0,0,1,NULL);
INSERT INTO "sheets_character" VALUES(6,'npc','Thug',0,7,'[]','',0,0,0,1,NULL);
INSERT INTO "sheets_character" VALUES(7,'vehicle','Magpie',0,7,'[]','',0,0,0,1,NULL);
INSERT INTO "sheets_character" VALUES(8,'npc','Lurker',0,6,'[]','',1,0,0,1,NULL);
INSERT INTO "sheets_character" VALUES(9,'npc','Informer',0,6,'[]','',0,1,1,1,NULL);
INSERT INTO "sheets_character" VALUES(10,'npc','Harbormaster',0,5,'[]','',0,1,0,1,NULL);
INSERT INTO "sheets_character" VALUES(11,'character','Ilsabet Corvane',0,4,'["envoy"]','ilsabet',0,0,0,1,NULL);
INSERT INTO "sheets_character" VALUES(12,'table','GM',0,7,'[]','',0,0,0,2,NULL);
INSERT INTO "sheets_character" VALUES(13,'character','Rook Duarte',0,0,'["muscle", "human"]','rook',0,0,0,2,7);
INSERT INTO "sheets_character" VALUES(14,'character','Sable Yun',0,1,'["face", "human"]','sable',0,0,0,2,8);
INSERT INTO "sheets_character" VALUES(15,'character','Unit Fennel',0,2,'["tech", "android"]','unit',0,0,0,2,9);
INSERT INTO "sheets_character" VALUES(16,'ship','Mayfly',0,7,'[]','',0,0,0,2,NULL);
INSERT INTO "sheets_character" VALUES(17,'npc','Lurker',0,7,'[]','',1,0,0,2,NULL);
INSERT INTO "sheets_character" VALUES(18,'table','GM',0,7,'[]','',0,0,0,3,NULL);
INSERT INTO "sheets_character" VALUES(19,'character','Hale Bastion',0,0,'[]','bastion',0,0,0,3,11);
INSERT INTO "sheets_character" VALUES(20,'character','Wren Calloway',0,1,'[]','wren',0,0,0,3,12);
INSERT INTO "sheets_character" VALUES(21,'character','Tamsin Quick',0,2,'[]','tamsin',0,0,0,3,13);
INSERT INTO "sheets_character" VALUES(22,'npc','Raider',0,7,'[]','',0,0,0,3,NULL);
INSERT INTO "sheets_character" VALUES(23,'npc','Lurker',0,6,'[]','',1,0,0,3,NULL);
INSERT INTO "sheets_character" VALUES(24,'table','GM',0,7,'[]','',0,0,0,4,NULL);
INSERT INTO "sheets_character" VALUES(25,'character','Ash',0,0,'[]','ash',0,0,0,4,15);
INSERT INTO "sheets_character" VALUES(26,'npc','Lurker',0,7,'[]','',1,0,0,4,NULL);
CREATE TABLE "sheets_clock" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "present" bool NOT NULL, "name" varchar(60) NOT NULL, "value" smallint unsigned NOT NULL CHECK ("value" >= 0), "maximum" smallint unsigned NOT NULL CHECK ("maximum" >= 0), "hidden" bool NOT NULL, "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sheets_clock" VALUES(1,1,'The patrol',2,6,0,1);
INSERT INTO "sheets_clock" VALUES(2,1,'The traitor',0,4,1,1);
INSERT INTO "sheets_clock" VALUES(3,1,'The patrol',2,6,0,12);
INSERT INTO "sheets_clock" VALUES(4,1,'The traitor',0,4,1,12);
INSERT INTO "sheets_clock" VALUES(5,1,'The patrol',2,6,0,18);
INSERT INTO "sheets_clock" VALUES(6,1,'The traitor',0,4,1,18);
INSERT INTO "sheets_clock" VALUES(7,1,'The patrol',2,6,0,24);
INSERT INTO "sheets_clock" VALUES(8,1,'The traitor',0,4,1,24);
CREATE TABLE "sheets_custommove" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "present" bool NOT NULL, "source" text NOT NULL CHECK ((JSON_VALID("source") OR "source" IS NULL)), "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sheets_custommove" VALUES(1,1,'{"name": "Read The Stars", "text": "", "group": "Your own moves", "sheets": ["character"], "counter": {"name": "Hold"}, "stat": "deep", "outcomes": {"strong": {"text": "Hold three.", "steps": [{"do": "hold", "by": 3}]}}}',4);
CREATE TABLE "sheets_debility" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "present" bool NOT NULL, "stat" varchar(40) NOT NULL, "name" varchar(200) NOT NULL, "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sheets_debility" VALUES(1,1,'suave','Scarred',4);
CREATE TABLE "sheets_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" bigint unsigned NOT NULL CHECK ("number" >= 0), "slug" varchar(12) NOT NULL UNIQUE, "key" varchar(64) NOT NULL, "kind" varchar(10) NOT NULL, "title" text NOT NULL, "topics" text NOT NULL CHECK ((JSON_VALID("topics") OR "topics" IS NULL)), "at" datetime NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "sheets_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NULL REFERENCES "sheets_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "cancelled_by_id" bigint NULL REFERENCES "sheets_event" ("id") DEFERRABLE INITIALLY DEFERRED, "thread_id" bigint NULL REFERENCES "sheets_event" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_event_per_number" UNIQUE ("campaign_id", "number"));
INSERT INTO "sheets_event" VALUES(1,1,'ce3f3f35bebb','','fixed','Ana joined','["roster", "sheets"]','2026-12-25 16:32:39.392124',1,2,NULL,NULL);
INSERT INTO "sheets_event" VALUES(2,2,'32da7e52efc6','','fixed','Vex Marlow joins the story','["roster", "sheet:2", "sheets"]','2026-12-25 16:32:39.397980',1,2,NULL,NULL);
INSERT INTO "sheets_event" VALUES(3,3,'e0a906f92a16','','fixed','Ben joined','["roster", "sheets"]','2026-12-25 16:32:39.432302',1,3,NULL,NULL);
INSERT INTO "sheets_event" VALUES(4,4,'3f58c3cdc05d','','fixed','Brakka Dunn joins the story','["roster", "sheet:3", "sheets"]','2026-12-25 16:32:39.439179',1,3,NULL,NULL);
INSERT INTO "sheets_event" VALUES(5,5,'d739bac6afea','','fixed','Cy joined','["roster", "sheets"]','2026-12-25 16:32:39.460980',1,4,NULL,NULL);
INSERT INTO "sheets_event" VALUES(6,6,'0136837930b3','','fixed','Oru Tessaly joins the story','["roster", "sheet:4", "sheets"]','2026-12-25 16:32:39.466052',1,4,NULL,NULL);
INSERT INTO "sheets_event" VALUES(7,7,'855c4c3c38d3','','fixed','Di joined','["roster", "sheets"]','2026-12-25 16:32:39.482421',1,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(8,8,'8e4c1a752bda','','fixed','Pim Okonkwo-Nine joins the story','["roster", "sheet:5", "sheets"]','2026-12-25 16:32:39.488535',1,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(9,9,'4dd12ff4805a','','fixed','','["card:1", "noticeboard"]','2026-12-25 16:32:39.508371',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(10,10,'f3e4b5500ab5','','edit','','["sheet:2", "sheets"]','2026-12-25 16:32:39.514533',1,2,NULL,NULL);
INSERT INTO "sheets_event" VALUES(11,11,'a1d06887a15e','','edit','','["sheet:3", "sheets"]','2026-12-25 16:32:39.520446',1,3,NULL,NULL);
INSERT INTO "sheets_event" VALUES(12,12,'3bac5d56c808','','fixed','Thug joins the story','["roster", "sheet:6", "sheets"]','2026-12-25 16:32:39.528339',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(13,13,'c0bc2b0520da','','fixed','Magpie joins the story','["roster", "sheet:7", "sheets"]','2026-12-25 16:32:39.537249',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(14,14,'003d67b9f988','','move','Vex Marlow’s Act Under Pressure','["card:2", "sheet:2", "sheets"]','2026-12-25 16:32:39.546235',1,2,NULL,NULL);
INSERT INTO "sheets_event" VALUES(15,15,'a4f406a13d03','','result','Vex Marlow’s Act Under Pressure','[]','2026-12-25 16:32:39.549719',1,2,NULL,14);
INSERT INTO "sheets_event" VALUES(16,16,'a3e03f102384','','move','Brakka Dunn’s Hit The Pavement','["card:3", "sheet:3", "sheets"]','2026-12-25 16:32:39.558154',1,3,18,NULL);
INSERT INTO "sheets_event" VALUES(17,17,'cb5150f67215','','result','Brakka Dunn’s Hit The Pavement','[]','2026-12-25 16:32:39.559282',1,3,18,16);
INSERT INTO "sheets_event" VALUES(18,18,'2f80e6fb6027','','fixed','Undid Brakka Dunn’s Hit The Pavement','["card:3", "sheet:3", "sheets"]','2026-12-25 16:32:39.567410',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(19,19,'c281d51a67b0','','fixed','','["card:2", "card:4", "card:5", "noticeboard", "waiting"]','2026-12-25 16:32:39.581720',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(20,20,'44597a7493fc','','move','Look Back On The Session','[]','2026-12-25 16:32:39.586543',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(21,21,'8d92bc96ecba','','result','Look Back On The Session','[]','2026-12-25 16:32:39.587463',1,1,NULL,20);
INSERT INTO "sheets_event" VALUES(22,22,'ec374c8622b0','','answer','the answer to Look Back On The Session','["card:5", "waiting"]','2026-12-25 16:32:39.597541',1,2,NULL,20);
INSERT INTO "sheets_event" VALUES(23,23,'4499f2417b25','','answer','the answer to Look Back On The Session','["card:5", "waiting"]','2026-12-25 16:32:39.603224',1,3,NULL,20);
INSERT INTO "sheets_event" VALUES(24,24,'f85435356449','','fixed','','["card:6", "noticeboard"]','2026-12-25 16:32:39.605842',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(25,25,'25f56657aff3','','fixed','the change of rules','["card:7", "roster", "sheet:2", "sheet:3", "sheet:4", "sheet:5", "sheets"]','2026-12-25 16:32:40.627510',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(26,26,'9ee005695ff6','','fixed','','["sheet:2", "sheets"]','2026-12-25 16:32:40.752815',1,2,NULL,NULL);
INSERT INTO "sheets_event" VALUES(27,27,'d5cb36c534f8','','fixed','','["sheet:1", "sheets"]','2026-12-25 16:32:40.759842',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(28,28,'112e9b170f01','','edit','','["sheet:1", "sheets"]','2026-12-25 16:32:40.763290',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(29,29,'04c5d1e4bef2','','edit','','["sheet:1", "sheets"]','2026-12-25 16:32:40.771746',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(30,30,'f5b5580b16c6','','edit','','["sheet:1", "sheets"]','2026-12-25 16:32:40.783103',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(31,31,'df7afa03a132','','fixed','','["noticeboard"]','2026-12-25 16:32:40.791530',1,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(32,32,'3368c940d7e5','','move','Vex Marlow’s dice','["card:8"]','2026-12-25 16:32:40.852703',1,2,NULL,NULL);
INSERT INTO "sheets_event" VALUES(33,33,'7af2ce784d1a','','move','GM’s dice','["card:9"]','2026-12-25 16:32:40.857361',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(34,34,'8d8f8645a32d','','fixed','','["card:10", "signal"]','2026-12-25 16:32:40.860372',1,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(35,35,'7ecf424432bd','','fixed','','["signal"]','2026-12-25 16:32:40.863598',1,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(36,36,'056f7a0d3b95','','fixed','Lurker joins the story','["roster", "sheet:8", "sheets"]','2026-12-25 16:32:40.869490',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(37,37,'58440310d834','','edit','','["sheet:4", "sheets"]','2026-12-25 16:32:40.881304',1,4,NULL,NULL);
INSERT INTO "sheets_event" VALUES(38,38,'eb728e4cf95b','','move','Oru Tessaly’s Read The Stars','["card:11", "sheet:4", "sheets"]','2026-12-25 16:32:40.894979',1,4,NULL,NULL);
INSERT INTO "sheets_event" VALUES(39,39,'4dd5f48bc256','','result','Oru Tessaly’s Read The Stars','[]','2026-12-25 16:32:40.897350',1,4,NULL,38);
INSERT INTO "sheets_event" VALUES(40,40,'55441f64ef95','','move','Oru Tessaly’s Suffer A Debility','["card:12", "sheet:4", "sheets"]','2026-12-25 16:32:40.912263',1,4,NULL,NULL);
INSERT INTO "sheets_event" VALUES(41,41,'ffc3a9986397','','result','Oru Tessaly’s Suffer A Debility','[]','2026-12-25 16:32:40.913744',1,4,NULL,40);
INSERT INTO "sheets_event" VALUES(42,42,'03eceda554f5','','fixed','Informer joins the story','["roster", "sheet:9", "sheets"]','2026-12-25 16:32:40.928440',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(43,43,'5730b79945c7','','edit','','["sheet:9", "sheets"]','2026-12-25 16:32:40.940406',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(44,44,'0361c8b2a065','','fixed','','["roster", "sheet:9", "sheets"]','2026-12-25 16:32:40.948187',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(45,45,'cab6a0b5bd2e','','fixed','','["roster", "sheets"]','2026-12-25 16:32:40.966055',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(46,46,'8a15c2176194','','fixed','Harbormaster joins the story','["roster", "sheet:10", "sheets"]','2026-12-25 16:32:40.972180',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(47,47,'cb98b9a85151','','fixed','','["roster", "sheet:10", "sheets"]','2026-12-25 16:32:40.984176',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(48,48,'3f5164c02176','','fixed','','["sheet:5", "sheets"]','2026-12-25 16:32:40.990533',1,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(49,49,'b2a304e0ae7e','','fixed','','["roster", "sheets"]','2026-12-25 16:32:40.995626',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(50,50,'97da1dcc0368','','fixed','Ilsabet Corvane joins the story','["roster", "sheet:11", "sheets"]','2026-12-25 16:32:41.008308',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(51,51,'a009c038c0b9','','move','Brakka Dunn’s Go In Blazing','["card:13", "waiting"]','2026-12-25 16:32:41.046826',1,3,NULL,NULL);
INSERT INTO "sheets_event" VALUES(52,52,'7522d327ee0f','','result','Brakka Dunn’s Go In Blazing','[]','2026-12-25 16:32:41.049218',1,3,NULL,51);
INSERT INTO "sheets_event" VALUES(53,53,'72640a5714cd','','move','GM’s Deal Harm','["card:14", "waiting"]','2026-12-25 16:32:41.062282',1,1,NULL,NULL);
INSERT INTO "sheets_event" VALUES(54,54,'7c26f9ad1ee4','','result','GM’s Deal Harm','[]','2026-12-25 16:32:41.063850',1,1,NULL,53);
INSERT INTO "sheets_event" VALUES(55,55,'e896c3669a70','','move','Vex Marlow’s Act Under Pressure','["card:15", "card:2", "sheet:2", "sheets"]','2026-12-25 16:32:41.072350',1,2,NULL,NULL);
INSERT INTO "sheets_event" VALUES(56,56,'67c8cb8d7ed4','','result','Vex Marlow’s Act Under Pressure','[]','2026-12-25 16:32:41.074374',1,2,59,55);
INSERT INTO "sheets_event" VALUES(57,57,'22d81c85759f','','move','Oru Tessaly’s Help or Interfere','["card:11", "card:15", "card:16", "sheet:2", "sheets", "waiting"]','2026-12-25 16:32:41.089425',1,4,NULL,NULL);
INSERT INTO "sheets_event" VALUES(58,58,'e7cd1535af4b','','result','Oru Tessaly’s Help or Interfere','[]','2026-12-25 16:32:41.098845',1,4,NULL,57);
INSERT INTO "sheets_event" VALUES(59,59,'2df30ed3bdc1','','result','Vex Marlow’s Act Under Pressure','[]','2026-12-25 16:32:41.102116',1,4,NULL,55);
INSERT INTO "sheets_event" VALUES(60,60,'d05309f16eae','','edit','','["sheet:2", "sheets"]','2026-12-25 16:32:41.117983',1,2,NULL,NULL);
INSERT INTO "sheets_event" VALUES(61,1,'981ea28d30de','','fixed','Ana joined','["roster", "sheets"]','2026-12-25 16:32:41.177044',2,7,NULL,NULL);
INSERT INTO "sheets_event" VALUES(62,2,'4d8b9d95a408','','fixed','Rook Duarte joins the story','["roster", "sheet:13", "sheets"]','2026-12-25 16:32:41.185527',2,7,NULL,NULL);
INSERT INTO "sheets_event" VALUES(63,3,'31d73a7183fb','','fixed','Ben joined','["roster", "sheets"]','2026-12-25 16:32:41.212352',2,8,NULL,NULL);
INSERT INTO "sheets_event" VALUES(64,4,'c36a7f4fe403','','fixed','Sable Yun joins the story','["roster", "sheet:14", "sheets"]','2026-12-25 16:32:41.220615',2,8,NULL,NULL);
INSERT INTO "sheets_event" VALUES(65,5,'38cb3ea319ae','','fixed','Cy joined','["roster", "sheets"]','2026-12-25 16:32:41.247988',2,9,NULL,NULL);
INSERT INTO "sheets_event" VALUES(66,6,'969a7d7385e4','','fixed','Unit Fennel joins the story','["roster", "sheet:15", "sheets"]','2026-12-25 16:32:41.256259',2,9,NULL,NULL);
INSERT INTO "sheets_event" VALUES(67,7,'540110c969e0','','fixed','','["card:17", "noticeboard"]','2026-12-25 16:32:41.281861',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(68,8,'1b619316654f','','fixed','Mayfly joins the story','["roster", "sheet:16", "sheets"]','2026-12-25 16:32:41.291534',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(69,9,'0236e87b946b','','edit','','["sheet:13", "sheets"]','2026-12-25 16:32:41.309666',2,7,NULL,NULL);
INSERT INTO "sheets_event" VALUES(70,10,'c0793c0652f6','','move','Rook Duarte’s Find A Job','["card:18", "waiting"]','2026-12-25 16:32:41.317118',2,7,NULL,NULL);
INSERT INTO "sheets_event" VALUES(71,11,'1957dbd998c2','','result','Rook Duarte’s Find A Job','[]','2026-12-25 16:32:41.318147',2,7,NULL,70);
INSERT INTO "sheets_event" VALUES(72,12,'6116c0156351','','fixed','the change of rules','["card:19", "roster", "sheet:13", "sheet:14", "sheet:15", "sheets"]','2026-12-25 16:32:41.452318',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(73,13,'e4b36dfe1fe8','','fixed','','["sheet:13", "sheets"]','2026-12-25 16:32:41.510422',2,7,NULL,NULL);
INSERT INTO "sheets_event" VALUES(74,14,'2f64737a1747','','fixed','','["sheet:12", "sheets"]','2026-12-25 16:32:41.514585',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(75,15,'c11decddd316','','edit','','["sheet:12", "sheets"]','2026-12-25 16:32:41.516416',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(76,16,'8ddba14c5370','','edit','','["sheet:12", "sheets"]','2026-12-25 16:32:41.520627',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(77,17,'3ec2a44a1184','','edit','','["sheet:12", "sheets"]','2026-12-25 16:32:41.527737',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(78,18,'0fb28c1efbc8','','fixed','','["noticeboard"]','2026-12-25 16:32:41.532091',2,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(79,19,'7dc4833e5f18','','move','Rook Duarte’s dice','["card:20"]','2026-12-25 16:32:41.535279',2,7,NULL,NULL);
INSERT INTO "sheets_event" VALUES(80,20,'8493ab675c7d','','move','GM’s dice','["card:21"]','2026-12-25 16:32:41.537296',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(81,21,'a59a0b9571f0','','fixed','','["card:22", "signal"]','2026-12-25 16:32:41.538738',2,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(82,22,'29a8f6adee27','','fixed','','["signal"]','2026-12-25 16:32:41.540746',2,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(83,23,'74ecdf239a64','','fixed','Lurker joins the story','["roster", "sheet:17", "sheets"]','2026-12-25 16:32:41.544808',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(84,24,'3c577fcf53f5','','move','GM’s Test For Bad Luck','["card:23"]','2026-12-25 16:32:41.554804',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(85,25,'566e4b4e1096','','result','GM’s Test For Bad Luck','[]','2026-12-25 16:32:41.555987',2,6,NULL,84);
INSERT INTO "sheets_event" VALUES(86,26,'3b1f794b1081','','move','Sable Yun’s Skill Roll','["card:24", "waiting"]','2026-12-25 16:32:41.560315',2,8,NULL,NULL);
INSERT INTO "sheets_event" VALUES(87,27,'8de381734b57','','result','Sable Yun’s Skill Roll','[]','2026-12-25 16:32:41.561374',2,8,NULL,86);
INSERT INTO "sheets_event" VALUES(88,28,'5db27d18cd26','','move','the GM’s call on Unit Fennel','["card:25", "waiting"]','2026-12-25 16:32:41.565810',2,6,NULL,NULL);
INSERT INTO "sheets_event" VALUES(89,29,'d450e35bb791','','result','the GM’s call on Unit Fennel','[]','2026-12-25 16:32:41.566623',2,6,NULL,88);
INSERT INTO "sheets_event" VALUES(90,30,'11da28f0da62','','move','Rook Duarte’s Skill Roll','["card:26", "waiting"]','2026-12-25 16:32:41.570880',2,7,NULL,NULL);
INSERT INTO "sheets_event" VALUES(91,31,'8a63c9a20a5e','','move','Unit Fennel’s Help','["card:26", "card:27", "waiting"]','2026-12-25 16:32:41.576203',2,9,NULL,NULL);
INSERT INTO "sheets_event" VALUES(92,32,'3be76d2a3f1a','','result','Unit Fennel’s Help','[]','2026-12-25 16:32:41.579563',2,9,NULL,91);
INSERT INTO "sheets_event" VALUES(93,33,'e6ee412cffab','','edit','','["sheet:13", "sheets"]','2026-12-25 16:32:41.583156',2,7,NULL,NULL);
INSERT INTO "sheets_event" VALUES(94,1,'a4445e20fa43','','fixed','Ana joined','["roster", "sheets"]','2026-12-25 16:32:41.623000',3,11,NULL,NULL);
INSERT INTO "sheets_event" VALUES(95,2,'1f1521c59d72','','fixed','Hale Bastion joins the story','["roster", "sheet:19", "sheets"]','2026-12-25 16:32:41.627566',3,11,NULL,NULL);
INSERT INTO "sheets_event" VALUES(96,3,'1d75007d6273','','fixed','Ben joined','["roster", "sheets"]','2026-12-25 16:32:41.641952',3,12,NULL,NULL);
INSERT INTO "sheets_event" VALUES(97,4,'8c035a605a61','','fixed','Wren Calloway joins the story','["roster", "sheet:20", "sheets"]','2026-12-25 16:32:41.646665',3,12,NULL,NULL);
INSERT INTO "sheets_event" VALUES(98,5,'8289aa02413a','','fixed','Cy joined','["roster", "sheets"]','2026-12-25 16:32:41.660203',3,13,NULL,NULL);
INSERT INTO "sheets_event" VALUES(99,6,'279a278e924d','','fixed','Tamsin Quick joins the story','["roster", "sheet:21", "sheets"]','2026-12-25 16:32:41.664768',3,13,NULL,NULL);
INSERT INTO "sheets_event" VALUES(100,7,'9ddcafd987e9','','fixed','','["card:28", "noticeboard"]','2026-12-25 16:32:41.676006',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(101,8,'dc60c9631351','','fixed','Raider joins the story','["roster", "sheet:22", "sheets"]','2026-12-25 16:32:41.683351',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(102,9,'799ff1f9dbd0','','edit','','["sheet:18", "sheets"]','2026-12-25 16:32:41.691720',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(103,10,'b017d8b89b8d','','fixed','the change of rules','["card:29", "roster", "sheets"]','2026-12-25 16:32:41.815134',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(104,11,'89f85df859ec','','fixed','','["sheet:19", "sheets"]','2026-12-25 16:32:41.860500',3,11,NULL,NULL);
INSERT INTO "sheets_event" VALUES(105,12,'c7bfc4d01ce3','','fixed','','["sheet:18", "sheets"]','2026-12-25 16:32:41.864559',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(106,13,'b22292b83606','','edit','','["sheet:18", "sheets"]','2026-12-25 16:32:41.866515',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(107,14,'a114c38c0d17','','edit','','["sheet:18", "sheets"]','2026-12-25 16:32:41.870572',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(108,15,'f7f8ffff251f','','edit','','["sheet:18", "sheets"]','2026-12-25 16:32:41.879237',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(109,16,'73078bd3ff47','','fixed','','["noticeboard"]','2026-12-25 16:32:41.887042',3,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(110,17,'b9b5516f1549','','move','Hale Bastion’s dice','["card:30"]','2026-12-25 16:32:41.895444',3,11,NULL,NULL);
INSERT INTO "sheets_event" VALUES(111,18,'19143adc9552','','move','GM’s dice','["card:31"]','2026-12-25 16:32:41.899310',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(112,19,'61b4666d34f8','','fixed','','["card:32", "signal"]','2026-12-25 16:32:41.902169',3,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(113,20,'e11bf21f40a1','','fixed','','["signal"]','2026-12-25 16:32:41.905469',3,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(114,21,'e66fd53691f8','','fixed','Lurker joins the story','["roster", "sheet:23", "sheets"]','2026-12-25 16:32:41.910117',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(115,22,'cf2e168ca9aa','','move','GM’s Set The Mode','["card:33", "sheet:18", "sheet:19", "sheet:20", "sheet:21", "sheet:22", "sheet:23", "sheets"]','2026-12-25 16:32:41.917957',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(116,23,'c89af1a42f7d','','result','GM’s Set The Mode','[]','2026-12-25 16:32:41.918778',3,10,NULL,115);
INSERT INTO "sheets_event" VALUES(117,24,'b62eccb897e2','','move','GM’s Next Side’s Turn','["card:34", "sheet:18", "sheet:22", "sheet:23", "sheets"]','2026-12-25 16:32:41.937315',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(118,25,'debe494e3d1e','','result','GM’s Next Side’s Turn','[]','2026-12-25 16:32:41.938140',3,10,NULL,117);
INSERT INTO "sheets_event" VALUES(119,26,'11e91a70e3ce','','move','GM’s Next Side’s Turn','["card:35", "sheet:18", "sheet:19", "sheet:20", "sheet:21", "sheets"]','2026-12-25 16:32:41.948238',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(120,27,'e215b767f86b','','result','GM’s Next Side’s Turn','[]','2026-12-25 16:32:41.948925',3,10,NULL,119);
INSERT INTO "sheets_event" VALUES(121,28,'64b776701e73','','move','Hale Bastion’s Utilize','["card:36", "sheet:18", "sheet:19", "sheets"]','2026-12-25 16:32:41.966343',3,11,NULL,NULL);
INSERT INTO "sheets_event" VALUES(122,29,'04ef27b5c1f3','','result','Hale Bastion’s Utilize','[]','2026-12-25 16:32:41.971244',3,11,NULL,121);
INSERT INTO "sheets_event" VALUES(123,30,'31b5b2f9136f','','move','Wren Calloway’s Offensive Action','["card:37", "sheet:18", "sheet:20", "sheet:22", "sheets", "waiting"]','2026-12-25 16:32:41.983126',3,12,NULL,NULL);
INSERT INTO "sheets_event" VALUES(124,31,'bfa0c8e5defe','','result','Wren Calloway’s Offensive Action','[]','2026-12-25 16:32:41.988083',3,12,NULL,123);
INSERT INTO "sheets_event" VALUES(125,32,'06d92b904eb2','','move','Wren Calloway’s Maneuver','["card:38", "sheet:18", "sheet:20", "sheets", "waiting"]','2026-12-25 16:32:41.999475',3,12,NULL,NULL);
INSERT INTO "sheets_event" VALUES(126,33,'2ed3f89cab74','','move','Tamsin Quick’s Assistance','["card:38", "card:39", "sheet:21", "sheets", "waiting"]','2026-12-25 16:32:42.010488',3,13,NULL,NULL);
INSERT INTO "sheets_event" VALUES(127,34,'777740b28acf','','result','Tamsin Quick’s Assistance','[]','2026-12-25 16:32:42.014958',3,13,NULL,126);
INSERT INTO "sheets_event" VALUES(128,35,'03e1b8f1579f','','move','GM’s Next Side’s Turn','["card:40", "sheet:18", "sheet:22", "sheet:23", "sheets"]','2026-12-25 16:32:42.023432',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(129,36,'6010cabcc85f','','result','GM’s Next Side’s Turn','[]','2026-12-25 16:32:42.024199',3,10,NULL,128);
INSERT INTO "sheets_event" VALUES(130,37,'f34f2ec526c8','','move','Raider’s Attack A Character','["card:41", "sheet:18", "sheet:22", "sheets", "waiting"]','2026-12-25 16:32:42.034094',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(131,38,'7ea02b9e8186','','result','Raider’s Attack A Character','[]','2026-12-25 16:32:42.036943',3,10,NULL,130);
INSERT INTO "sheets_event" VALUES(132,39,'616d19d650d9','','move','Tamsin Quick’s Defensive Action','["card:41", "card:42", "sheet:21", "sheet:22", "sheets", "waiting"]','2026-12-25 16:32:42.047408',3,13,NULL,NULL);
INSERT INTO "sheets_event" VALUES(133,40,'1290931c5a7e','','result','Tamsin Quick’s Defensive Action','[]','2026-12-25 16:32:42.052130',3,13,NULL,132);
INSERT INTO "sheets_event" VALUES(134,41,'e599863dd08f','','move','Raider’s Attack A Character','["card:43", "sheet:18", "sheet:22", "sheets", "waiting"]','2026-12-25 16:32:42.062286',3,10,NULL,NULL);
INSERT INTO "sheets_event" VALUES(135,42,'f37e256698da','','result','Raider’s Attack A Character','[]','2026-12-25 16:32:42.065363',3,10,NULL,134);
INSERT INTO "sheets_event" VALUES(136,43,'e637b2ed8b64','','edit','','["sheet:19", "sheets"]','2026-12-25 16:32:42.072999',3,11,NULL,NULL);
INSERT INTO "sheets_event" VALUES(137,1,'d5c68d14cdda','','fixed','Ana joined','["roster", "sheets"]','2026-12-25 16:32:42.088214',4,15,NULL,NULL);
INSERT INTO "sheets_event" VALUES(138,2,'af29fde4adb1','','fixed','Ash joins the story','["roster", "sheet:25", "sheets"]','2026-12-25 16:32:42.092823',4,15,NULL,NULL);
INSERT INTO "sheets_event" VALUES(139,3,'7ce54ab7d8b0','','fixed','the change of rules','["card:44", "roster", "sheet:25", "sheets"]','2026-12-25 16:32:42.114853',4,14,NULL,NULL);
INSERT INTO "sheets_event" VALUES(140,4,'7afaae9f3dd4','','fixed','','["sheet:25", "sheets"]','2026-12-25 16:32:42.128125',4,15,NULL,NULL);
INSERT INTO "sheets_event" VALUES(141,5,'38851fee70fc','','fixed','','["sheet:24", "sheets"]','2026-12-25 16:32:42.131205',4,14,NULL,NULL);
INSERT INTO "sheets_event" VALUES(142,6,'4b76d9b918ef','','edit','','["sheet:24", "sheets"]','2026-12-25 16:32:42.133120',4,14,NULL,NULL);
INSERT INTO "sheets_event" VALUES(143,7,'c3474ebef943','','edit','','["sheet:24", "sheets"]','2026-12-25 16:32:42.136682',4,14,NULL,NULL);
INSERT INTO "sheets_event" VALUES(144,8,'67b949af4aa3','','edit','','["sheet:24", "sheets"]','2026-12-25 16:32:42.141806',4,14,NULL,NULL);
INSERT INTO "sheets_event" VALUES(145,9,'68fe7cf87c71','','fixed','','["noticeboard"]','2026-12-25 16:32:42.146120',4,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(146,10,'566490713435','','move','Ash’s dice','["card:45"]','2026-12-25 16:32:42.148603',4,15,NULL,NULL);
INSERT INTO "sheets_event" VALUES(147,11,'45146c110cb6','','move','GM’s dice','["card:46"]','2026-12-25 16:32:42.150632',4,14,NULL,NULL);
INSERT INTO "sheets_event" VALUES(148,12,'09fac540ae9d','','fixed','','["card:47", "signal"]','2026-12-25 16:32:42.152237',4,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(149,13,'5505c36ca39f','','fixed','','["signal"]','2026-12-25 16:32:42.154057',4,NULL,NULL,NULL);
INSERT INTO "sheets_event" VALUES(150,14,'653246061fcf','','fixed','Lurker joins the story','["roster", "sheet:26", "sheets"]','2026-12-25 16:32:42.157268',4,14,NULL,NULL);
INSERT INTO "sheets_event" VALUES(151,15,'5bdb94a5f706','','move','Ash’s Take A Risk','["card:48", "sheet:25", "sheets"]','2026-12-25 16:32:42.163134',4,15,NULL,NULL);
INSERT INTO "sheets_event" VALUES(152,16,'1ccdda7ebb50','','result','Ash’s Take A Risk','[]','2026-12-25 16:32:42.164117',4,15,NULL,151);
INSERT INTO "sheets_event" VALUES(153,17,'29dd2dea4ca6','','edit','','["sheet:25", "sheets"]','2026-12-25 16:32:42.169141',4,15,NULL,NULL);
CREATE TABLE "sheets_gear" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "present" bool NOT NULL, "name" varchar(60) NOT NULL, "harm" integer unsigned NOT NULL CHECK ("harm" >= 0), "armor" integer unsigned NOT NULL CHECK ("armor" >= 0), "quantity" integer unsigned NOT NULL CHECK ("quantity" >= 0), "tags" text NOT NULL CHECK ((JSON_VALID("tags") OR "tags" IS NULL)), "equipped" bool NOT NULL, "notes" varchar(200) NOT NULL, "uses" integer unsigned NOT NULL CHECK ("uses" >= 0), "capacity" integer unsigned NOT NULL CHECK ("capacity" >= 0), "broken" bool NOT NULL, "readying" bool NOT NULL, "extras" text NOT NULL CHECK ((JSON_VALID("extras") OR "extras" IS NULL)), "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sheets_gear" VALUES(1,1,'Pistol',2,0,1,'["close", "loud"]',1,'',0,0,0,0,'{}',2);
INSERT INTO "sheets_gear" VALUES(2,1,'Flight jacket',0,1,1,'[]',1,'',0,0,0,0,'{}',2);
INSERT INTO "sheets_gear" VALUES(3,1,'Vacuum suit',0,0,1,'[]',0,'',0,0,0,0,'{}',2);
INSERT INTO "sheets_gear" VALUES(4,1,'Rifle',3,0,1,'["far", "loud"]',1,'',0,0,0,0,'{}',3);
INSERT INTO "sheets_gear" VALUES(5,1,'Boarding armor',0,2,1,'["obvious"]',1,'',0,0,0,0,'{}',3);
INSERT INTO "sheets_gear" VALUES(6,1,'Grenades',4,0,3,'["area", "messy"]',0,'',0,0,0,0,'{}',3);
INSERT INTO "sheets_gear" VALUES(7,1,'Arc staff',2,0,1,'["hand", "armor-piercing"]',1,'',0,0,0,0,'{}',4);
INSERT INTO "sheets_gear" VALUES(8,1,'Hull cutter',2,0,1,'["hand", "armor-piercing"]',1,'',0,0,0,0,'{}',5);
INSERT INTO "sheets_gear" VALUES(9,1,'Tool roll',0,0,1,'[]',0,'',0,0,0,0,'{}',5);
INSERT INTO "sheets_gear" VALUES(10,1,'Hand scanner',0,0,1,'[]',0,'',0,0,0,0,'{}',5);
INSERT INTO "sheets_gear" VALUES(11,1,'Flight jacket',0,1,1,'[]',1,'',0,0,0,0,'{}',5);
INSERT INTO "sheets_gear" VALUES(12,1,'Armorweave coat',0,1,1,'["hidden"]',1,'',0,0,0,0,'{}',11);
INSERT INTO "sheets_gear" VALUES(13,1,'Seal of office',0,0,1,'[]',0,'',0,0,0,0,'{}',11);
INSERT INTO "sheets_gear" VALUES(14,1,'Knife',1,0,1,'["hand", "hidden"]',1,'',0,0,0,0,'{}',11);
INSERT INTO "sheets_gear" VALUES(15,1,'Comm',0,0,1,'[]',0,'A smartphone.',1,1,0,0,'{}',13);
INSERT INTO "sheets_gear" VALUES(16,1,'Firearm',0,0,1,'[]',0,'',1,1,0,0,'{}',13);
INSERT INTO "sheets_gear" VALUES(17,1,'Vest',0,0,1,'[]',0,'Breaks once for defense.',1,1,0,0,'{}',13);
INSERT INTO "sheets_gear" VALUES(18,1,'Comm',0,0,1,'[]',0,'A smartphone.',1,1,0,0,'{}',14);
INSERT INTO "sheets_gear" VALUES(19,1,'Disguise wardrobe',0,0,1,'[]',0,'An outfit for nearly anyone.',1,1,0,0,'{}',14);
INSERT INTO "sheets_gear" VALUES(20,1,'Vest',0,0,1,'[]',0,'Breaks once for defense.',1,1,0,0,'{}',14);
INSERT INTO "sheets_gear" VALUES(21,1,'Comm',0,0,1,'[]',0,'A smartphone.',1,1,0,0,'{}',15);
INSERT INTO "sheets_gear" VALUES(22,1,'Repair tools',0,0,1,'[]',0,'',1,1,0,0,'{}',15);
INSERT INTO "sheets_gear" VALUES(23,1,'Custom computer',0,0,1,'["bulky"]',0,'',1,1,0,0,'{}',15);
INSERT INTO "sheets_gear" VALUES(24,1,'Cyber-body',0,0,1,'[]',0,'Ready for upgrades.',0,0,0,0,'{}',15);
INSERT INTO "sheets_gear" VALUES(25,1,'Case',0,0,1,'["harmless"]',0,'Breaks for defense without hindering you.',1,1,0,0,'{}',15);
INSERT INTO "sheets_gear" VALUES(26,1,'Mini drone',0,0,1,'[]',0,'',1,1,0,0,'{}',15);
INSERT INTO "sheets_gear" VALUES(27,1,'Comms',0,0,1,'[]',0,'',0,0,0,0,'{}',16);
INSERT INTO "sheets_gear" VALUES(28,1,'Crafts',0,0,1,'[]',0,'An escape pod.',0,0,0,0,'{}',16);
INSERT INTO "sheets_gear" VALUES(29,1,'Drive',0,0,1,'[]',0,'FTL jumps, and sublight speeds.',0,0,0,0,'{}',16);
INSERT INTO "sheets_gear" VALUES(30,1,'Equipment',0,0,1,'[]',0,'Vac suits for the crew.',0,0,0,0,'{}',16);
INSERT INTO "sheets_gear" VALUES(31,1,'Hull armor',0,0,1,'[]',0,'Breaks for defense, harming nobody.',1,1,0,0,'{}',16);
INSERT INTO "sheets_gear" VALUES(32,1,'Sensors',0,0,1,'[]',0,'',0,0,0,0,'{}',16);
INSERT INTO "sheets_gear" VALUES(33,1,'Weapons',0,0,1,'[]',0,'Deflector turrets.',0,0,0,0,'{}',16);
INSERT INTO "sheets_gear" VALUES(34,1,'Sword',1,0,1,'[]',1,'',0,0,0,0,'{"class": "basic"}',19);
INSERT INTO "sheets_gear" VALUES(35,1,'Shield',0,0,1,'[]',1,'',0,0,0,0,'{"class": "defensive", "guard": 1}',19);
INSERT INTO "sheets_gear" VALUES(36,1,'Plated vest',0,1,1,'[]',1,'',0,0,0,0,'{}',19);
INSERT INTO "sheets_gear" VALUES(37,1,'Stim',0,0,1,'[]',1,'',1,2,0,0,'{"boost": 1, "boosts": "physiology", "lasts": "scene"}',19);
INSERT INTO "sheets_gear" VALUES(38,1,'Pistol',1,0,1,'[]',1,'',3,4,0,0,'{"class": "ranged", "refill": "reload"}',20);
INSERT INTO "sheets_gear" VALUES(39,1,'Medkit',0,0,1,'[]',1,'',1,1,0,0,'{"heals": 2}',20);
INSERT INTO "sheets_gear" VALUES(40,1,'Barrier cell',0,0,1,'[]',1,'',1,1,0,0,'{"raises": 2, "lasts": "scene", "refill": "idle"}',20);
INSERT INTO "sheets_gear" VALUES(41,1,'Chain blade',2,0,1,'[]',1,'',0,0,0,0,'{"class": "advanced"}',21);
INSERT INTO "sheets_gear" VALUES(42,1,'Stim',0,0,1,'[]',1,'',2,2,0,0,'{"boost": 1, "boosts": "physiology", "lasts": "scene"}',21);
CREATE TABLE "sheets_mark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(120) NOT NULL, "value" integer unsigned NOT NULL CHECK ("value" >= 0), "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_mark_per_key" UNIQUE ("character_id", "key"));
INSERT INTO "sheets_mark" VALUES(1,'move:thread_the_needle',1,2);
INSERT INTO "sheets_mark" VALUES(2,'move:seat_of_the_pants',1,2);
INSERT INTO "sheets_mark" VALUES(3,'move:call_the_play',1,3);
INSERT INTO "sheets_mark" VALUES(4,'move:covering_fire',1,3);
INSERT INTO "sheets_mark" VALUES(5,'move:glimpse_the_thread',1,4);
INSERT INTO "sheets_mark" VALUES(6,'move:unseen_hand',1,4);
INSERT INTO "sheets_mark" VALUES(7,'move:jury_rig',1,5);
INSERT INTO "sheets_mark" VALUES(8,'move:just_the_thing',1,5);
INSERT INTO "sheets_mark" VALUES(9,'counter:custom_1',3,4);
INSERT INTO "sheets_mark" VALUES(10,'debility:suave',1,4);
INSERT INTO "sheets_mark" VALUES(11,'move:demand_a_parley',1,11);
INSERT INTO "sheets_mark" VALUES(12,'move:favors_owed',1,11);
CREATE TABLE "sheets_modifier" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "present" bool NOT NULL, "label" varchar(200) NOT NULL, "bonus" integer NOT NULL, "die" smallint unsigned NULL CHECK ("die" >= 0), "swap" smallint unsigned NULL CHECK ("swap" >= 0), "kind" varchar(40) NOT NULL, "raises" varchar(40) NOT NULL, "moves" text NOT NULL CHECK ((JSON_VALID("moves") OR "moves" IS NULL)), "offered" bool NOT NULL, "until" varchar(40) NOT NULL, "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sheets_modifier" VALUES(1,1,'Stim',1,NULL,NULL,'','physiology','[]',0,'scene',19);
CREATE TABLE "sheets_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "style" varchar(10) NOT NULL, "label" text NOT NULL, "text" text NOT NULL, "character_id" bigint NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, "event_id" bigint NOT NULL REFERENCES "sheets_event" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "sheets_note" VALUES(1,'change','Vex Marlow','Created',2,2);
INSERT INTO "sheets_note" VALUES(2,'change','Vex Marlow','Canny set to +1',2,2);
INSERT INTO "sheets_note" VALUES(3,'change','Vex Marlow','Cool set to +1',2,2);
INSERT INTO "sheets_note" VALUES(4,'change','Vex Marlow','Deep set to −1',2,2);
INSERT INTO "sheets_note" VALUES(5,'change','Vex Marlow','Rugged set to +0',2,2);
INSERT INTO "sheets_note" VALUES(6,'change','Vex Marlow','Suave set to +1',2,2);
INSERT INTO "sheets_note" VALUES(7,'change','Vex Marlow','Cred set to 2',2,2);
INSERT INTO "sheets_note" VALUES(8,'change','Vex Marlow','Learned Thread The Needle',2,2);
INSERT INTO "sheets_note" VALUES(9,'change','Vex Marlow','Gained Pistol',2,2);
INSERT INTO "sheets_note" VALUES(10,'change','Vex Marlow','Gained Flight jacket',2,2);
INSERT INTO "sheets_note" VALUES(11,'change','Vex Marlow','Gained Vacuum suit',2,2);
INSERT INTO "sheets_note" VALUES(12,'change','Vex Marlow','Learned Seat Of The Pants',2,2);
INSERT INTO "sheets_note" VALUES(13,'change','Brakka Dunn','Created',3,4);
INSERT INTO "sheets_note" VALUES(14,'change','Brakka Dunn','Canny set to +1',3,4);
INSERT INTO "sheets_note" VALUES(15,'change','Brakka Dunn','Cool set to +1',3,4);
INSERT INTO "sheets_note" VALUES(16,'change','Brakka Dunn','Deep set to −1',3,4);
INSERT INTO "sheets_note" VALUES(17,'change','Brakka Dunn','Rugged set to +2',3,4);
INSERT INTO "sheets_note" VALUES(18,'change','Brakka Dunn','Suave set to −1',3,4);
INSERT INTO "sheets_note" VALUES(19,'change','Brakka Dunn','Cred set to 1',3,4);
INSERT INTO "sheets_note" VALUES(20,'change','Brakka Dunn','Learned Call The Play',3,4);
INSERT INTO "sheets_note" VALUES(21,'change','Brakka Dunn','Gained Rifle',3,4);
INSERT INTO "sheets_note" VALUES(22,'change','Brakka Dunn','Gained Boarding armor',3,4);
INSERT INTO "sheets_note" VALUES(23,'change','Brakka Dunn','Gained Grenades',3,4);
INSERT INTO "sheets_note" VALUES(24,'change','Brakka Dunn','Learned Covering Fire',3,4);
INSERT INTO "sheets_note" VALUES(25,'change','Oru Tessaly','Created',4,6);
INSERT INTO "sheets_note" VALUES(26,'change','Oru Tessaly','Canny set to +0',4,6);
INSERT INTO "sheets_note" VALUES(27,'change','Oru Tessaly','Cool set to +1',4,6);
INSERT INTO "sheets_note" VALUES(28,'change','Oru Tessaly','Deep set to +2',4,6);
INSERT INTO "sheets_note" VALUES(29,'change','Oru Tessaly','Rugged set to +0',4,6);
INSERT INTO "sheets_note" VALUES(30,'change','Oru Tessaly','Suave set to −1',4,6);
INSERT INTO "sheets_note" VALUES(31,'change','Oru Tessaly','Cred set to 1',4,6);
INSERT INTO "sheets_note" VALUES(32,'change','Oru Tessaly','Learned Glimpse The Thread',4,6);
INSERT INTO "sheets_note" VALUES(33,'change','Oru Tessaly','Gained Arc staff',4,6);
INSERT INTO "sheets_note" VALUES(34,'change','Oru Tessaly','Learned Unseen Hand',4,6);
INSERT INTO "sheets_note" VALUES(35,'change','Pim Okonkwo-Nine','Created',5,8);
INSERT INTO "sheets_note" VALUES(36,'change','Pim Okonkwo-Nine','Canny set to +2',5,8);
INSERT INTO "sheets_note" VALUES(37,'change','Pim Okonkwo-Nine','Cool set to +0',5,8);
INSERT INTO "sheets_note" VALUES(38,'change','Pim Okonkwo-Nine','Deep set to +1',5,8);
INSERT INTO "sheets_note" VALUES(39,'change','Pim Okonkwo-Nine','Rugged set to +0',5,8);
INSERT INTO "sheets_note" VALUES(40,'change','Pim Okonkwo-Nine','Suave set to −1',5,8);
INSERT INTO "sheets_note" VALUES(41,'change','Pim Okonkwo-Nine','Cred set to 2',5,8);
INSERT INTO "sheets_note" VALUES(42,'change','Pim Okonkwo-Nine','Learned Jury-Rig',5,8);
INSERT INTO "sheets_note" VALUES(43,'change','Pim Okonkwo-Nine','Gained Hull cutter',5,8);
INSERT INTO "sheets_note" VALUES(44,'change','Pim Okonkwo-Nine','Gained Tool roll',5,8);
INSERT INTO "sheets_note" VALUES(45,'change','Pim Okonkwo-Nine','Gained Hand scanner',5,8);
INSERT INTO "sheets_note" VALUES(46,'change','Pim Okonkwo-Nine','Gained Flight jacket',5,8);
INSERT INTO "sheets_note" VALUES(47,'change','Pim Okonkwo-Nine','Learned Just The Thing',5,8);
INSERT INTO "sheets_note" VALUES(48,'change','Vex Marlow','New bond with Brakka Dunn: I owe Brakka Dunn a ship.',2,10);
INSERT INTO "sheets_note" VALUES(49,'change','Brakka Dunn','New bond with Vex Marlow: Vex Marlow is reckless.',3,11);
INSERT INTO "sheets_note" VALUES(50,'change','Thug','Created',6,12);
INSERT INTO "sheets_note" VALUES(51,'change','Thug','Deals harm set to 3',6,12);
INSERT INTO "sheets_note" VALUES(52,'change','Thug','Armor set to 1',6,12);
INSERT INTO "sheets_note" VALUES(53,'change','Magpie','Created',7,13);
INSERT INTO "sheets_note" VALUES(54,'rule','','The GM says what happens.',NULL,15);
INSERT INTO "sheets_note" VALUES(55,'change','Vex Marlow','Marked 1 Experience',2,15);
INSERT INTO "sheets_note" VALUES(56,'rule','','You walk straight into serious trouble. Hold on.',NULL,17);
INSERT INTO "sheets_note" VALUES(57,'change','Brakka Dunn','Marked 1 Experience',3,17);
INSERT INTO "sheets_note" VALUES(58,'rule','','Whoever has a bond that has run its course may name it now.',NULL,21);
INSERT INTO "sheets_note" VALUES(59,'answer','Has a bond run its course?','Ana passed',NULL,22);
INSERT INTO "sheets_note" VALUES(60,'answer','Has a bond run its course?','Ben passed',NULL,23);
INSERT INTO "sheets_note" VALUES(61,'change','Vex Marlow','Cool becomes Nerve, and keeps its value.',2,25);
INSERT INTO "sheets_note" VALUES(62,'change','Vex Marlow','Wounds now goes up to 4, and stays at 0.',2,25);
INSERT INTO "sheets_note" VALUES(63,'change','Brakka Dunn','Cool becomes Nerve, and keeps its value.',3,25);
INSERT INTO "sheets_note" VALUES(64,'change','Brakka Dunn','Wounds now goes up to 4, and stays at 0.',3,25);
INSERT INTO "sheets_note" VALUES(65,'change','Oru Tessaly','Cool becomes Nerve, and keeps its value.',4,25);
INSERT INTO "sheets_note" VALUES(66,'change','Oru Tessaly','Wounds now goes up to 4, and stays at 0.',4,25);
INSERT INTO "sheets_note" VALUES(67,'change','Pim Okonkwo-Nine','Cool becomes Nerve, and keeps its value.',5,25);
INSERT INTO "sheets_note" VALUES(68,'change','Pim Okonkwo-Nine','Wounds now goes up to 4, and stays at 0.',5,25);
INSERT INTO "sheets_note" VALUES(69,'private','Vex Marlow','Edited Notes',2,26);
INSERT INTO "sheets_note" VALUES(70,'private','GM','Edited Private notes',1,27);
INSERT INTO "sheets_note" VALUES(71,'change','GM','New clock: The patrol',1,28);
INSERT INTO "sheets_note" VALUES(72,'change','GM','New clock: The traitor',1,29);
INSERT INTO "sheets_note" VALUES(73,'change','GM','The patrol: 2 of 6',1,30);
INSERT INTO "sheets_note" VALUES(74,'change','Lurker','Created',8,36);
INSERT INTO "sheets_note" VALUES(75,'change','Oru Tessaly','Wrote a move: Read The Stars',4,37);
INSERT INTO "sheets_note" VALUES(76,'rule','','Hold three.',NULL,39);
INSERT INTO "sheets_note" VALUES(77,'change','Oru Tessaly','Read The Stars: hold +3',4,39);
INSERT INTO "sheets_note" VALUES(78,'change','Oru Tessaly','Debility: Scarred. Suave and its maximum drop by 1',4,41);
INSERT INTO "sheets_note" VALUES(82,'change','Harbormaster','Created',10,46);
INSERT INTO "sheets_note" VALUES(83,'change','Harbormaster','Deleted',10,47);
INSERT INTO "sheets_note" VALUES(84,'private','Pim Okonkwo-Nine','Edited Notes',5,48);
INSERT INTO "sheets_note" VALUES(85,'change','Ilsabet Corvane','Created',11,50);
INSERT INTO "sheets_note" VALUES(86,'change','Ilsabet Corvane','Canny set to +1',11,50);
INSERT INTO "sheets_note" VALUES(87,'change','Ilsabet Corvane','Nerve set to +0',11,50);
INSERT INTO "sheets_note" VALUES(88,'change','Ilsabet Corvane','Deep set to +0',11,50);
INSERT INTO "sheets_note" VALUES(89,'change','Ilsabet Corvane','Rugged set to −1',11,50);
INSERT INTO "sheets_note" VALUES(90,'change','Ilsabet Corvane','Suave set to +2',11,50);
INSERT INTO "sheets_note" VALUES(91,'change','Ilsabet Corvane','Cred set to 4',11,50);
INSERT INTO "sheets_note" VALUES(92,'change','Ilsabet Corvane','Learned Demand A Parley',11,50);
INSERT INTO "sheets_note" VALUES(93,'change','Ilsabet Corvane','Gained Armorweave coat',11,50);
INSERT INTO "sheets_note" VALUES(94,'change','Ilsabet Corvane','Gained Seal of office',11,50);
INSERT INTO "sheets_note" VALUES(95,'change','Ilsabet Corvane','Gained Knife',11,50);
INSERT INTO "sheets_note" VALUES(96,'change','Ilsabet Corvane','Learned Favors Owed',11,50);
INSERT INTO "sheets_note" VALUES(97,'rule','','You deal your harm, and take theirs.',NULL,52);
INSERT INTO "sheets_note" VALUES(98,'rule','','The GM says what happens.',NULL,56);
INSERT INTO "sheets_note" VALUES(99,'change','Vex Marlow','Marked 1 Experience',2,56);
INSERT INTO "sheets_note" VALUES(100,'rule','','It works, but it lays you open to fire, danger, payback or a price.',NULL,58);
INSERT INTO "sheets_note" VALUES(101,'rule','','There is a price. The GM puts a lesser result or a tough choice in front of you.',NULL,59);
INSERT INTO "sheets_note" VALUES(102,'change','Vex Marlow','Cred +5',2,60);
INSERT INTO "sheets_note" VALUES(103,'change','Rook Duarte','Created',13,62);
INSERT INTO "sheets_note" VALUES(104,'change','Rook Duarte','Gained Comm',13,62);
INSERT INTO "sheets_note" VALUES(105,'change','Rook Duarte','Intimidation set to d8',13,62);
INSERT INTO "sheets_note" VALUES(106,'change','Rook Duarte','Shooting d8',13,62);
INSERT INTO "sheets_note" VALUES(107,'change','Rook Duarte','Gained Firearm',13,62);
INSERT INTO "sheets_note" VALUES(108,'change','Rook Duarte','Shooting d10',13,62);
INSERT INTO "sheets_note" VALUES(109,'change','Rook Duarte','Hand-to-hand d8',13,62);
INSERT INTO "sheets_note" VALUES(110,'change','Rook Duarte','Running d8',13,62);
INSERT INTO "sheets_note" VALUES(111,'change','Rook Duarte','Credits −1',13,62);
INSERT INTO "sheets_note" VALUES(112,'change','Rook Duarte','Gained Vest',13,62);
INSERT INTO "sheets_note" VALUES(113,'change','Sable Yun','Created',14,64);
INSERT INTO "sheets_note" VALUES(114,'change','Sable Yun','Gained Comm',14,64);
INSERT INTO "sheets_note" VALUES(115,'change','Sable Yun','Reading People set to d8',14,64);
INSERT INTO "sheets_note" VALUES(116,'change','Sable Yun','Deception set to d8',14,64);
INSERT INTO "sheets_note" VALUES(117,'change','Sable Yun','Gained Disguise wardrobe',14,64);
INSERT INTO "sheets_note" VALUES(118,'change','Sable Yun','Deception d10',14,64);
INSERT INTO "sheets_note" VALUES(119,'change','Sable Yun','Persuasion d8',14,64);
INSERT INTO "sheets_note" VALUES(120,'change','Sable Yun','Piloting d8',14,64);
INSERT INTO "sheets_note" VALUES(121,'change','Sable Yun','Credits −1',14,64);
INSERT INTO "sheets_note" VALUES(122,'change','Sable Yun','Gained Vest',14,64);
INSERT INTO "sheets_note" VALUES(123,'change','Unit Fennel','Created',15,66);
INSERT INTO "sheets_note" VALUES(124,'change','Unit Fennel','Gained Comm',15,66);
INSERT INTO "sheets_note" VALUES(125,'change','Unit Fennel','Hacking set to d8',15,66);
INSERT INTO "sheets_note" VALUES(126,'change','Unit Fennel','Electronics set to d8',15,66);
INSERT INTO "sheets_note" VALUES(127,'change','Unit Fennel','Gained Repair tools',15,66);
INSERT INTO "sheets_note" VALUES(128,'change','Unit Fennel','Gained Custom computer',15,66);
INSERT INTO "sheets_note" VALUES(129,'change','Unit Fennel','Gained Cyber-body',15,66);
INSERT INTO "sheets_note" VALUES(130,'change','Unit Fennel','Gained Case',15,66);
INSERT INTO "sheets_note" VALUES(131,'change','Unit Fennel','Hacking d10',15,66);
INSERT INTO "sheets_note" VALUES(132,'change','Unit Fennel','Credits −1',15,66);
INSERT INTO "sheets_note" VALUES(133,'change','Unit Fennel','Gained Mini drone',15,66);
INSERT INTO "sheets_note" VALUES(134,'change','Mayfly','Created',16,68);
INSERT INTO "sheets_note" VALUES(135,'change','Mayfly','Gained Comms',16,68);
INSERT INTO "sheets_note" VALUES(136,'change','Mayfly','Gained Crafts',16,68);
INSERT INTO "sheets_note" VALUES(137,'change','Mayfly','Gained Drive',16,68);
INSERT INTO "sheets_note" VALUES(138,'change','Mayfly','Gained Equipment',16,68);
INSERT INTO "sheets_note" VALUES(139,'change','Mayfly','Gained Hull armor',16,68);
INSERT INTO "sheets_note" VALUES(140,'change','Mayfly','Gained Sensors',16,68);
INSERT INTO "sheets_note" VALUES(141,'change','Mayfly','Gained Weapons',16,68);
INSERT INTO "sheets_note" VALUES(142,'change','Rook Duarte','Juggling d8',13,69);
INSERT INTO "sheets_note" VALUES(143,'rule','','There is no work going, unless you put yourself in someone’s debt.',NULL,71);
INSERT INTO "sheets_note" VALUES(144,'change','Rook Duarte','Labor becomes Hauling, and keeps its value.',13,72);
INSERT INTO "sheets_note" VALUES(145,'change','Sable Yun','Labor becomes Hauling, and keeps its value.',14,72);
INSERT INTO "sheets_note" VALUES(146,'change','Unit Fennel','Labor becomes Hauling, and keeps its value.',15,72);
INSERT INTO "sheets_note" VALUES(147,'private','Rook Duarte','Edited Notes',13,73);
INSERT INTO "sheets_note" VALUES(148,'private','GM','Edited Private notes',12,74);
INSERT INTO "sheets_note" VALUES(149,'change','GM','New clock: The patrol',12,75);
INSERT INTO "sheets_note" VALUES(150,'change','GM','New clock: The traitor',12,76);
INSERT INTO "sheets_note" VALUES(151,'change','GM','The patrol: 2 of 6',12,77);
INSERT INTO "sheets_note" VALUES(152,'change','Lurker','Created',17,83);
INSERT INTO "sheets_note" VALUES(153,'rule','','Trouble is here.',NULL,85);
INSERT INTO "sheets_note" VALUES(154,'rule','','The whole risk lands.',NULL,87);
INSERT INTO "sheets_note" VALUES(155,'rule','','Adds a d6 to Rook Duarte’s roll, and shares the risk.',NULL,92);
INSERT INTO "sheets_note" VALUES(156,'change','Rook Duarte','Credits +5',13,93);
INSERT INTO "sheets_note" VALUES(157,'change','Hale Bastion','Created',19,95);
INSERT INTO "sheets_note" VALUES(158,'change','Hale Bastion','Physiology set to +2',19,95);
INSERT INTO "sheets_note" VALUES(159,'change','Hale Bastion','Cognition set to +1',19,95);
INSERT INTO "sheets_note" VALUES(160,'change','Hale Bastion','Safety set to +1',19,95);
INSERT INTO "sheets_note" VALUES(161,'change','Hale Bastion','Focus set to +0',19,95);
INSERT INTO "sheets_note" VALUES(162,'change','Hale Bastion','Gained Sword',19,95);
INSERT INTO "sheets_note" VALUES(163,'change','Hale Bastion','Gained Shield',19,95);
INSERT INTO "sheets_note" VALUES(164,'change','Hale Bastion','Gained Plated vest',19,95);
INSERT INTO "sheets_note" VALUES(165,'change','Hale Bastion','Gained Stim',19,95);
INSERT INTO "sheets_note" VALUES(166,'change','Wren Calloway','Created',20,97);
INSERT INTO "sheets_note" VALUES(167,'change','Wren Calloway','Physiology set to +0',20,97);
INSERT INTO "sheets_note" VALUES(168,'change','Wren Calloway','Cognition set to +2',20,97);
INSERT INTO "sheets_note" VALUES(169,'change','Wren Calloway','Safety set to +1',20,97);
INSERT INTO "sheets_note" VALUES(170,'change','Wren Calloway','Focus set to +1',20,97);
INSERT INTO "sheets_note" VALUES(171,'change','Wren Calloway','Gained Pistol',20,97);
INSERT INTO "sheets_note" VALUES(172,'change','Wren Calloway','Gained Medkit',20,97);
INSERT INTO "sheets_note" VALUES(173,'change','Wren Calloway','Gained Barrier cell',20,97);
INSERT INTO "sheets_note" VALUES(174,'change','Tamsin Quick','Created',21,99);
INSERT INTO "sheets_note" VALUES(175,'change','Tamsin Quick','Physiology set to +1',21,99);
INSERT INTO "sheets_note" VALUES(176,'change','Tamsin Quick','Cognition set to +2',21,99);
INSERT INTO "sheets_note" VALUES(177,'change','Tamsin Quick','Safety set to +1',21,99);
INSERT INTO "sheets_note" VALUES(178,'change','Tamsin Quick','Focus set to +0',21,99);
INSERT INTO "sheets_note" VALUES(179,'change','Tamsin Quick','Gained Chain blade',21,99);
INSERT INTO "sheets_note" VALUES(180,'change','Tamsin Quick','Gained Stim',21,99);
INSERT INTO "sheets_note" VALUES(181,'change','Raider','Created',22,101);
INSERT INTO "sheets_note" VALUES(182,'change','Raider','Cognition set to +1',22,101);
INSERT INTO "sheets_note" VALUES(183,'change','Raider','Extra wounds dealt set to 1',22,101);
INSERT INTO "sheets_note" VALUES(184,'change','GM','Entropy set to 2',18,102);
INSERT INTO "sheets_note" VALUES(185,'private','Hale Bastion','Edited Notes',19,104);
INSERT INTO "sheets_note" VALUES(186,'private','GM','Edited Private notes',18,105);
INSERT INTO "sheets_note" VALUES(187,'change','GM','New clock: The patrol',18,106);
INSERT INTO "sheets_note" VALUES(188,'change','GM','New clock: The traitor',18,107);
INSERT INTO "sheets_note" VALUES(189,'change','GM','The patrol: 2 of 6',18,108);
INSERT INTO "sheets_note" VALUES(190,'change','Lurker','Created',23,114);
INSERT INTO "sheets_note" VALUES(191,'rule','','Round 1: The opposition’s turn.',NULL,118);
INSERT INTO "sheets_note" VALUES(192,'rule','','Round 2: The party’s turn.',NULL,120);
INSERT INTO "sheets_note" VALUES(193,'change','Hale Bastion','Stim: 1 of 2 left',19,121);
INSERT INTO "sheets_note" VALUES(194,'change','Hale Bastion','Actions −1',19,121);
INSERT INTO "sheets_note" VALUES(195,'rule','','It works.',NULL,122);
INSERT INTO "sheets_note" VALUES(196,'change','Hale Bastion','Stim: Physiology +1',19,122);
INSERT INTO "sheets_note" VALUES(197,'change','Wren Calloway','Pistol: 3 of 4 left',20,123);
INSERT INTO "sheets_note" VALUES(198,'change','Wren Calloway','Actions −1',20,123);
INSERT INTO "sheets_note" VALUES(199,'rule','','A glancing blow at best. The GM says what it costs.',NULL,124);
INSERT INTO "sheets_note" VALUES(200,'change','','Raider is hit for 2',NULL,124);
INSERT INTO "sheets_note" VALUES(201,'change','Raider','Marked 2 Wounds',22,124);
INSERT INTO "sheets_note" VALUES(202,'change','Wren Calloway','Actions −1',20,125);
INSERT INTO "sheets_note" VALUES(203,'change','Tamsin Quick','Assists −1',21,126);
INSERT INTO "sheets_note" VALUES(204,'rule','','Round 2: The opposition’s turn.',NULL,129);
INSERT INTO "sheets_note" VALUES(205,'change','Raider','Actions −1',22,130);
INSERT INTO "sheets_note" VALUES(206,'rule','','You turn some of it aside.',NULL,133);
INSERT INTO "sheets_note" VALUES(207,'change','Tamsin Quick','Marked 2 Wounds',21,133);
INSERT INTO "sheets_note" VALUES(208,'change','','Raider is hit for 1',NULL,133);
INSERT INTO "sheets_note" VALUES(209,'change','Raider','Marked 1 Wound',22,133);
INSERT INTO "sheets_note" VALUES(210,'change','Raider','Actions −1',22,134);
INSERT INTO "sheets_note" VALUES(211,'change','Hale Bastion','Drive +5',19,136);
INSERT INTO "sheets_note" VALUES(212,'change','Ash','Created',25,138);
INSERT INTO "sheets_note" VALUES(213,'change','Ash','Body set to +1',25,138);
INSERT INTO "sheets_note" VALUES(214,'change','Ash','Mind set to −1',25,138);
INSERT INTO "sheets_note" VALUES(215,'change','Ash','Heart set to +0',25,138);
INSERT INTO "sheets_note" VALUES(216,'change','Ash','Nerve set to +2',25,138);
INSERT INTO "sheets_note" VALUES(217,'change','Ash','Harm now goes up to 6, and stays at 0.',25,139);
INSERT INTO "sheets_note" VALUES(218,'private','Ash','Edited Notes',25,140);
INSERT INTO "sheets_note" VALUES(219,'private','GM','Edited Private notes',24,141);
INSERT INTO "sheets_note" VALUES(220,'change','GM','New clock: The patrol',24,142);
INSERT INTO "sheets_note" VALUES(221,'change','GM','New clock: The traitor',24,143);
INSERT INTO "sheets_note" VALUES(222,'change','GM','The patrol: 2 of 6',24,144);
INSERT INTO "sheets_note" VALUES(223,'change','Lurker','Created',26,150);
INSERT INTO "sheets_note" VALUES(224,'rule','','The GM says what happens.',NULL,152);
INSERT INTO "sheets_note" VALUES(225,'change','Ash','Marked 1 Experience',25,152);
INSERT INTO "sheets_note" VALUES(226,'change','Ash','Marked 5 Harm',25,153);
CREATE TABLE "sheets_ruleset" ("digest" varchar(64) NOT NULL PRIMARY KEY, "format" smallint unsigned NOT NULL CHECK ("format" >= 0), "title" varchar(60) NOT NULL, "credits" text NOT NULL, "source" text NOT NULL);
INSERT INTO "sheets_ruleset" VALUES('8621e4936917dbe706108915c7885b18b92dc1dbf91675ecebb354469a830029',1,'Space Opera','The mechanics follow a fan game by Andrew Medeiros, after Apocalypse World by Meguey and Vincent Baker. The wording and the playbooks are Tablekit’s own.','format = 1
title = "Space Opera"
summary = "Daring crews, bad debts and old mysteries among the stars. Powered by the Apocalypse: 2d6 plus a stat."
accent = "#7b61ff"
credits = [
  { text = "The mechanics follow a fan game by Andrew Medeiros, after Apocalypse World by Meguey and Vincent Baker. The wording and the playbooks are Tablekit’s own." },
]

session_end = "end_the_session"

[periods]
rest = "until a rest"
session = "for the session"

# ---------------------------------------------------------------------------------------------------------
# Sheets

[sheets.character]
name = "Character"
stats = { canny = "Canny", cool = "Cool", deep = "Deep", rugged = "Rugged", suave = "Suave" }
harm = { tracks = ["vitality", "wounds"] }
bonds = true
debilities = true

[sheets.character.tracks]
vitality = { name = "Vitality", max = 3, tone = "bad" }
wounds = { name = "Wounds", max = 3, tone = "bad", when_full = "face_death" }
experience = { name = "Experience", boxes = 5, tone = "good", when_full = "advance" }
cred = "Cred"

[sheets.character.texts]
pronouns = "Pronouns"
look = "Look"
notes = { name = "Notes", long = true, private = true }

[sheets.character.flags]
doomed = "Doomed"
dead = { name = "Dead", out_of_play = true }

[sheets.character.gear]
fields = { harm = "Harm", armor = "Armor", quantity = "Quantity", tags = "Tags", equipped = "Equipped", notes = "Notes" }

[sheets.character.gear.items]
pistol = { name = "Pistol", harm = 2, tags = ["close", "loud"], equipped = true }
carbine = { name = "Carbine", harm = 2, tags = ["close", "far", "loud"], equipped = true }
heavy_pistol = { name = "Heavy pistol", harm = 3, tags = ["close", "loud"], equipped = true }
rifle = { name = "Rifle", harm = 3, tags = ["far", "loud"], equipped = true }
grenades = { name = "Grenades", harm = 4, quantity = 3, tags = ["area", "messy"] }
knife = { name = "Knife", harm = 1, tags = ["hand", "hidden"], equipped = true }
arc_staff = { name = "Arc staff", harm = 2, tags = ["hand", "armor-piercing"], equipped = true }
cutter = { name = "Hull cutter", harm = 2, tags = ["hand", "armor-piercing"], equipped = true }
jacket = { name = "Flight jacket", armor = 1, equipped = true }
weave = { name = "Armorweave coat", armor = 1, tags = ["hidden"], equipped = true }
plate = { name = "Boarding armor", armor = 2, tags = ["obvious"], equipped = true }
medkit = { name = "Medkit" }
tools = { name = "Tool roll" }
scanner = { name = "Hand scanner" }
papers = { name = "Forged papers" }
seal = { name = "Seal of office" }
vac_suit = { name = "Vacuum suit" }

[sheets.npc]
name = "NPC"
run_by = "gm"
harm = { tracks = ["taken"] }
tracks = { harm = { name = "Deals harm", start = 2 }, armor = "Armor", taken = { name = "Harm taken", tone = "bad" } }
texts = { notes = { name = "Notes", long = true, private = true } }
flags = { gone = { name = "Out of the story", out_of_play = true } }

[sheets.vehicle]
name = "Vehicle"
run_by = "party"
harm = { tracks = ["damage"] }
texts = { look = "Look", notes = { name = "Notes", long = true } }
flags = { gone = { name = "Lost", out_of_play = true } }

[sheets.vehicle.tracks.damage]
name = "Harm"
boxes = 6
tone = "bad"
bands = [
  { from = 1, text = "The shields flicker, or the hull is scuffed." },
  { from = 2, text = "The shields are battered or the hull is dented, and a system or two is faltering." },
  { from = 3, text = "The hull is badly hurt, and several systems are faltering or offline." },
  { from = 4, text = "The hull is torn open. Most systems are offline, and several are beyond repair." },
  { from = 5, text = "Nothing works any more. Most of those aboard are in real danger." },
  { from = 6, text = "Destroyed. Everyone aboard is in real danger." },
]

# ---------------------------------------------------------------------------------------------------------
# Rolls

[rolls.standard]
dice = "2d6"
tiers = [
  { key = "miss", name = "Miss", tone = "bad" },
  { key = "weak", name = "Weak hit", from = 7, tone = "mixed", also = "hit" },
  { key = "strong", name = "Strong hit", from = 10, tone = "good", also = "hit" },
  { key = "advanced", name = "Advanced hit", from = 12, tone = "great", also = "hit", advanced = true },
]

[rolls.standard.outcomes.miss]
text = "The GM says what happens."
steps = [{ do = "adjust", number = "experience", by = 1 }]

# High is bad here.
[rolls.harm]
dice = "2d6"
tiers = [
  { key = "miss", name = "Miss", tone = "good" },
  { key = "weak", name = "Shaken", from = 7, tone = "mixed" },
  { key = "strong", name = "Hit hard", from = 10, tone = "bad" },
]
outcomes.miss.steps = [{ do = "adjust", number = "experience", by = 1 }]

# ---------------------------------------------------------------------------------------------------------
# Lists that more than one step picks from

[lists.person_questions]
hiding = "What are you keeping from me?"
feeling = "How do you truly feel?"
plan = "What is your plan for ___?"
want = "What are you hoping I will do?"
sway = "What would it take to make you ___?"

[lists.scene_questions]
lately = "What went on here not long ago?"
watch = "What do I need to watch for?"
way = "How would I best ___?"
overlooked = "What have I overlooked?"
opening = "Where is my best opening?"
use = "Is there something here that would help me ___?"

[lists.defend]
little = "You take little harm (−1)"
strike = "You hurt the attackers"
safety = "You get your charge to safety"
awe = "Your stand heartens or scares those who see it"

[lists.blazing]
terrible = "You deal terrible harm (+1)"
untouched = "You take no harm in return"
weakness = "You find a weak spot, or make one"
seize = "You seize something of theirs"

[lists.complications]
footing = "They are knocked off their feet"
grip = "They drop what they are holding"
track = "They lose sight of someone or something in their care"
notice = "Something important slips past them"

[lists.recovery]
drifting = "They keep blacking out for the next 24 hours"
care = { text = "They need a medic, drugs or a mystic, at a cost of 1 cred", steps = [{ do = "adjust", number = "cred", by = -1, strict = true }] }
bedridden = "They are laid up for 8 hours, and anything but lying still means acting under pressure"
watched = "Someone capable has to watch over them for 36 hours"

[lists.advancements.move_1]
text = "Learn a move from your playbook"
steps = [{ ask = "pick", key = "new_move", label = "New move", from = "playbook_moves", count = [0, 1], none = "I’ll write my own" }, { do = "learn", move = "new_move" }, { when = "not new_move", say = "Add it with Write a move, under your moves." }]

[lists.advancements.move_2]
text = "Learn another move from your playbook"
steps = [{ ask = "pick", key = "new_move", label = "New move", from = "playbook_moves", count = [0, 1], none = "I’ll write my own" }, { do = "learn", move = "new_move" }, { when = "not new_move", say = "Add it with Write a move, under your moves." }]

[lists.advancements.borrow]
text = "Learn a move from a different playbook"
steps = [{ ask = "pick", key = "new_move", label = "New move", from = "other_moves" }, { do = "learn", move = "new_move" }]

[lists.advancements.any_stat]
text = "Raise any stat by 1"
steps = [{ ask = "pick", key = "raised", label = "Stat", from = "stats" }, { do = "adjust", number = "raised", by = 1, strict = true }]

[lists.advancements.boxes_1]
text = "Advance three basic moves"
steps = [{ ask = "pick", key = "boxes", label = "Moves to advance", from = "advanced_boxes", count = 3 }, { do = "unlock", move = "boxes" }]

[lists.advancements.boxes_2]
text = "Advance three more basic moves"
steps = [{ ask = "pick", key = "boxes", label = "Moves to advance", from = "advanced_boxes", count = 3 }, { do = "unlock", move = "boxes" }]

[lists.advancements.boxes_3]
text = "Advance the last three basic moves"
steps = [{ ask = "pick", key = "boxes", label = "Moves to advance", from = "advanced_boxes", count = 3 }, { do = "unlock", move = "boxes" }]

# ---------------------------------------------------------------------------------------------------------
# Basic moves

[moves.read_a_person]
name = "Read A Person"
group = "Basic moves"
text = "Study someone in the middle of dealing with them. The GM, or their player, has to answer you honestly."
stat = "canny"
outcomes.weak = { text = "You get one honest answer.", steps = [{ ask = "pick", key = "questions", label = "Ask one", from = "person_questions" }] }
outcomes.strong = { text = "You get two honest answers.", steps = [{ ask = "pick", key = "questions", label = "Ask two", from = "person_questions", count = 2 }] }

[moves.read_a_person.outcomes.advanced]
text = "You get two honest answers, to whatever you care to ask."
steps = [{ ask = "text", key = "first", label = "First question" }, { ask = "text", key = "second", label = "Second question" }]

[moves.check_out_the_scene]
name = "Check Out The Scene"
group = "Basic moves"
text = "Stop for a moment and take in your surroundings. The GM answers honestly, and acting on what you learn gives you +1 ongoing."
stat = "canny"
outcomes.hit.steps = [{ do = "modifier", label = "Acting on answers", bonus = 1, offered = true }]
outcomes.weak = { text = "You get one honest answer.", steps = [{ ask = "pick", key = "questions", label = "Ask one", from = "scene_questions" }] }
outcomes.strong = { text = "You get two honest answers.", steps = [{ ask = "pick", key = "questions", label = "Ask two", from = "scene_questions", count = 2 }] }

[moves.check_out_the_scene.outcomes.advanced]
text = "You get two honest answers, to whatever you care to ask."
steps = [{ ask = "text", key = "first", label = "First question" }, { ask = "text", key = "second", label = "Second question" }]

[moves.act_under_pressure]
name = "Act Under Pressure"
group = "Basic moves"
text = "The heat is on, and you need to be quick or clever."
stat = "cool"
outcomes.weak = "There is a price. The GM puts a lesser result or a tough choice in front of you."
outcomes.strong = "It goes just as you meant it to."
outcomes.advanced = "You do far more than manage it: you rise above the whole problem."

[moves.trust_your_feelings]
name = "Trust Your Feelings"
group = "Basic moves"
text = "Listen to what your gut is telling you. A hit shows you something new about your situation, with +1 forward to act on it."
stat = "deep"
outcomes.hit = { text = "You sense something new about your situation.", steps = [{ do = "modifier", label = "Acting on an insight", bonus = 1, offered = true, until = "used" }] }
outcomes.weak = "It is hazy, and it bodes ill."
outcomes.strong = "It is sharp and leaves no doubt."
outcomes.advanced = "Nothing is hidden from you. The GM lays out what is really happening, and your best way to handle it."

[moves.draw_on_your_training]
name = "Draw On Your Training"
group = "Basic moves"
text = "Call on what you were taught, to get past an obstacle, reach out with your senses or bring something about."
stat = "deep"
outcomes.weak = "It works, but at a price, or with a flaw."
outcomes.strong = "It works."
outcomes.advanced = "It works, and more besides: you learn something that matters, or get a firm hold on something."

[moves.defend]
name = "Defend"
group = "Basic moves"
text = "Put yourself between danger and someone, somewhere or something. On a hit, the harm meant for them falls on you."
stat = "rugged"
before = [
  { ask = "pick", key = "target", label = "Attacker", from = "sheets", count = [0, 1], none = "Someone else" },
  { ask = "pick", key = "weapon", label = "Weapon", from = "gear", having = "it.harm", count = [0, 1], none = "Bare hands (1 harm)" },
]
outcomes.hit = "Your charge is unhurt, and you take the harm for them."
outcomes.weak.steps = [{ ask = "pick", key = "picks", label = "Choose one", from = "defend" }]
outcomes.strong.steps = [{ ask = "pick", key = "picks", label = "Choose two", from = "defend", count = 2 }]
outcomes.advanced.steps = [
  { ask = "pick", key = "picks", label = "All four", from = "defend", count = 4 },
  { ask = "pick", key = "doubled", label = "Double one", from = "defend" },
]
steps = [
  { do = "offer", when = "tier.hit", moves = ["suffer_harm", "suffer_a_debility", "skip_the_roll"], label = "Harm in their place", given = { rating = "target.harm", degree = ["-picks.little", "-doubled.little"] } },
  { do = "offer", when = ["picks.strike", "not doubled.strike"], moves = "inflict_harm", label = "Hurt the attackers", given = { target = "target", rating = ["weapon.harm", "not weapon"], piercing = "weapon.tag.armor-piercing" } },
  { do = "offer", when = "doubled.strike", moves = "inflict_harm", label = "Hurt the attackers, doubled", given = { target = "target", rating = ["weapon.harm", "not weapon", "weapon.harm", "not weapon"], piercing = "weapon.tag.armor-piercing" } },
]

[moves.go_in_blazing]
name = "Go In Blazing"
group = "Basic moves"
text = "Meet a threat head on with everything you have. On a hit, you trade harm with it."
stat = "rugged"
before = [
  { ask = "pick", key = "target", label = "Target", from = "sheets", count = [0, 1], none = "Someone else" },
  { ask = "pick", key = "weapon", label = "Weapon", from = "gear", having = "it.harm", count = [0, 1], none = "Bare hands (1 harm)" },
]
outcomes.hit = "You deal your harm, and take theirs."
outcomes.weak.steps = [{ ask = "pick", key = "picks", label = "Choose one", from = "blazing" }]
outcomes.strong.steps = [{ ask = "pick", key = "picks", label = "Choose two", from = "blazing", count = 2 }]
outcomes.advanced.steps = [{ ask = "pick", key = "picks", label = "All four", from = "blazing", count = 4 }]
steps = [
  { do = "offer", when = "tier.hit", moves = "inflict_harm", label = "Deal your harm", given = { target = "target", rating = ["weapon.harm", "not weapon", "picks.terrible"], piercing = "weapon.tag.armor-piercing" } },
  { do = "offer", when = ["tier.hit", "not picks.untouched"], moves = ["suffer_harm", "suffer_a_debility", "skip_the_roll"], label = "Harm in return", given = { rating = "target.harm" } },
]

[moves.apply_leverage]
name = "Apply Leverage"
group = "Basic moves"
text = "Lean on someone with power, money, muscle or desire, so that they do as you wish."
stat = "suave"
before = [{ ask = "pick", key = "target", label = "On whom", from = "sheets", only = ["character", "npc"], count = [0, 1], none = "An NPC" }]

[moves.apply_leverage.outcomes.weak]
steps = [
  { when = "not target.character", say = "They will, once you have promised something big, given solid guarantees, or both." },
  { when = "target.character", say = "{target} marks experience by going along with it, and is free to refuse." },
  { when = "target.character", ask = "pick", key = "reply", who = "target", label = "Do you go along?", options = { comply = "I do it", refuse = "I refuse" } },
]

[moves.apply_leverage.outcomes.strong]
steps = [
  { when = "not target.character", say = "They will, and it costs you next to nothing." },
  { when = "target.character", say = "{target} marks experience by going along with it, and can refuse only by giving you something else worth having." },
  { when = "target.character", ask = "pick", key = "reply", who = "target", label = "Do you go along?", options = { comply = "I do it", refuse = "I refuse, and offer something else" } },
  { when = "reply.refuse", ask = "text", key = "instead", who = "target", label = "Offered instead" },
]

[moves.apply_leverage.outcomes.advanced]
steps = [
  { when = "not target.character", say = "They will, and they stay with you until it is finished." },
  { when = "target.character", say = "{target} has no choice but to do it, and marks experience." },
  { when = "target.character", ask = "pick", key = "reply", who = "target", label = "You have to go along", options = { comply = "I do it" } },
]

[[moves.apply_leverage.steps]]
when = "reply.comply"
do = "adjust"
to = "target"
number = "experience"
by = 1

[moves.help_or_interfere]
name = "Help or Interfere"
group = "Basic moves"
text = "Step in after another player has rolled, adding your bonds with their character. A hit gives their roll +1 if you help, or −2 if you interfere."
reacts = "after"
roll = "standard"
before = [{ ask = "pick", key = "way", label = "Choice", options = { help = "Help", interfere = "Interfere" } }]
bonuses = [{ label = "Bonds with {target}", amount = "target.bonds" }]
outcomes.weak = "It works, but it lays you open to fire, danger, payback or a price."
outcomes.strong = "It works."

[moves.help_or_interfere.outcomes.hit]
steps = [
  { when = "way.help", do = "amend", label = "Help", bonus = 1 },
  { when = "way.interfere", do = "amend", label = "Interference", bonus = -2 },
]

[moves.help_or_interfere.outcomes.advanced]
text = "It works so well that their roll also moves a whole tier."
steps = [
  { when = "way.help", do = "amend", label = "A tier up", shift = 1 },
  { when = "way.interfere", do = "amend", label = "A tier down", shift = -1 },
]

# ---------------------------------------------------------------------------------------------------------
# Harm and healing

[moves.inflict_harm]
name = "Deal Harm"
short = "Harm"
group = "Harm and healing"
text = "Name how much harm it does. The target’s armor comes off that."
sheets = ["character", "table"]
before = [
  { ask = "pick", key = "target", label = "Target", from = "sheets", count = [0, 1], none = "Someone else" },
  { ask = "number", key = "rating", label = "Harm", default = 2, max = 20 },
  { ask = "toggle", key = "piercing", label = "Armor-piercing" },
]
steps = [
  { when = "target.character", do = "offer", to = "target", moves = ["suffer_harm", "suffer_a_debility", "skip_the_roll"], label = "{rating} harm is coming", given = { rating = "rating", piercing = "piercing" } },
  { when = "target.vehicle", do = "offer", to = "target", moves = "drive_thru_fire", label = "{rating} harm is coming", binding = true, given = { rating = "rating" } },
  { when = "target.npc", do = "harm", to = "target", amount = "rating", armor = "not piercing" },
]

[moves.suffer_harm]
name = "Suffer Harm"
group = "Harm and healing"
text = "Take the harm’s rating, less your armor, and roll with it. Low is good. Harm fills Vitality first, as weariness, and then Wounds, as real injury."
roll = "harm"
sealed = true
before = [
  { ask = "number", key = "rating", label = "Harm", default = 2, max = 20 },
  { ask = "number", key = "degree", label = "Terrible (+1) or little (−1)", min = -3, max = 3 },
  { ask = "toggle", key = "piercing", label = "Armor-piercing" },
  { do = "establish", key = "established", rating = ["rating", "degree"], piercing = "piercing" },
]
bonuses = [{ label = "Harm after armor", amount = "established" }]
steps = [{ do = "harm", amount = ["established", "-instead"] }]

[moves.suffer_harm.outcomes.miss]
text = "You ride it out. The GM may swap 1 of the harm for a complication."
steps = [{ ask = "pick", key = "instead", who = "gm", label = "A complication in place of 1 harm?", from = "complications", count = [0, 1], none = "Full harm" }]

[moves.suffer_harm.outcomes.weak]
text = "It rattles you. The GM may add a complication."
steps = [{ ask = "pick", key = "complications", who = "gm", label = "A complication?", from = "complications", count = [0, 1], none = "Just the harm" }]

[moves.suffer_harm.outcomes.strong]
text = "It is a bad one. The GM may make it worse."

[[moves.suffer_harm.outcomes.strong.steps]]
ask = "pick"
key = "worse"
who = "gm"
label = "How bad is it?"
count = [0, 1]
none = "Just the harm"
options.out = "They are out of the fight: knocked out, pinned, dazed or in a panic"
options.lasting = { text = "It runs deeper than it looked: −1 ongoing until they rest", steps = [{ do = "modifier", label = "Hurt", bonus = -1, until = "rest" }] }
options.two = { text = "Two complications", steps = [{ ask = "pick", key = "complications", who = "gm", label = "Two complications", from = "complications", count = 2 }] }

[moves.skip_the_roll]
name = "Mark Without A Roll"
text = "The GM may skip the harm roll. Armor still counts."
listed = false
gm = true
before = [
  { ask = "number", key = "rating", label = "Harm", default = 2, max = 20 },
  { ask = "number", key = "degree", label = "Terrible (+1) or little (−1)", min = -3, max = 3 },
  { ask = "toggle", key = "piercing", label = "Armor-piercing" },
  { do = "establish", key = "established", rating = ["rating", "degree"], piercing = "piercing" },
]
steps = [{ do = "harm", amount = "established" }]

[moves.suffer_a_debility]
name = "Suffer A Debility"
group = "Harm and healing"
text = "Refuse a hit altogether by taking a lasting injury. One stat and its maximum drop by 1. A stat bears only one debility, and being rid of it is hard: ask the GM what it takes."
before = [
  { ask = "pick", key = "stat", label = "Stat", from = "stats" },
  { ask = "text", key = "debility", label = "Name the debility" },
]
steps = [{ do = "debility", stat = "stat", name = "{debility}" }]

[moves.face_death]
name = "Face Death"
group = "Harm and healing"
text = "With your third Wound you are down and fading, and only help or a miracle can save you. Nothing adds to this roll."
roll = "standard"
sealed = true
needs = [{ that = "actor.wounds.full", otherwise = "{actor} has not marked the last Wound." }]
outcomes.miss = { text = "Death has claimed you, and will collect before long. The GM says when.", steps = [{ do = "flag", flag = "doomed" }] }
outcomes.strong = "Not today. You are in a bad way, but you live."

[moves.face_death.outcomes.weak]
text = "Death proposes a bargain, and the GM gives its terms."

[[moves.face_death.outcomes.weak.steps]]
ask = "pick"
key = "bargain"
label = "The bargain"
options.take = "I accept, and pull through"
options.refuse = { text = "I refuse, and go to whatever comes next", steps = [{ do = "flag", flag = "dead" }] }

[moves.heal_up]
name = "Heal Up"
group = "Harm and healing"
text = "Lie low and let your injuries mend. A hit heals 1 Wound. The GM decides how fast the others heal."
stat = "rugged"
needs = [{ that = "actor.wounds", otherwise = "{actor} has no Wound to heal." }]
before = [{ do = "end", period = "rest" }]
outcomes.miss = { text = "You take a turn for the worse.", steps = [{ do = "adjust", number = "wounds", by = 1 }] }
outcomes.hit = { text = "One Wound heals, though not for free.", steps = [{ do = "adjust", number = "wounds", by = -1 }] }
outcomes.weak.steps = [{ ask = "pick", key = "price", who = "gm", label = "The GM chooses two", from = "recovery", count = 2 }]
outcomes.strong.steps = [{ ask = "pick", key = "price", who = "gm", label = "The GM chooses one", from = "recovery" }]

[moves.take_it_easy]
name = "Take It Easy"
group = "Harm and healing"
text = "Each hour off your feet heals 1 Vitality."
before = [{ ask = "number", key = "hours", label = "Hours", min = 1, default = "actor.vitality" }]
steps = [{ do = "adjust", number = "vitality", by = "-hours" }]

[moves.rest]
name = "Rest"
group = "Harm and healing"
text = "A proper rest ends every penalty that lasts until you rest. Each hour of it heals 1 Vitality."
before = [{ ask = "number", key = "hours", label = "Hours", default = 8 }]
steps = [{ do = "end", period = "rest" }, { do = "adjust", number = "vitality", by = "-hours" }]

[moves.drive_thru_fire]
name = "Drive Thru Fire"
group = "Harm and healing"
text = "A vehicle adds up all the harm that it takes, and the total tells what state it is in. The GM decides whether any reaches those aboard."
sheets = "vehicle"
before = [{ ask = "number", key = "rating", label = "Harm", default = 2, max = 20, unless_given = true }]
steps = [
  { do = "harm", amount = "rating" },
  { ask = "pick", key = "aboard", who = "gm", label = "Who aboard does it reach, if anyone?", from = "sheets", only = "character", count = [0, 20], none = "Nobody" },
  { when = "aboard", ask = "number", key = "through", who = "gm", label = "Harm that gets through", default = "rating", max = 20 },
  { do = "offer", to = "aboard", moves = ["suffer_harm", "suffer_a_debility", "skip_the_roll"], label = "{through} harm is coming", given = { rating = "through" } },
]

# ---------------------------------------------------------------------------------------------------------
# Cred and contacts

[moves.bribe_someone]
name = "Bribe Someone"
group = "Cred and contacts"
text = "Slip them 1 cred, for +3 forward to Apply Leverage."
costs = { cred = 1 }
steps = [{ do = "modifier", label = "Bribe", bonus = 3, moves = ["apply_leverage"], until = "used" }]

[moves.put_the_word_out]
name = "Put The Word Out"
group = "Cred and contacts"
text = "Spread 1 to 3 cred around, let it be known what you are after, and roll with what you spent."
roll = "standard"
before = [{ ask = "number", key = "spent", label = "Cred to spend", min = 1, max = 3 }]
costs = { cred = "spent" }
bonuses = [{ label = "Cred spent", amount = "spent" }]
outcomes.miss = "It turns up, all right, tangled in strings."
outcomes.weak = "It turns up, or something much like it, and there is a snag."
outcomes.strong = "It turns up, with hardly a string on it."

[moves.hit_the_pavement]
name = "Hit The Pavement"
group = "Cred and contacts"
text = "Look up a contact, hunt for something unusual to buy, or ask around."
stat = "suave"
outcomes.miss = "You walk straight into serious trouble. Hold on."
outcomes.hit = "You turn up what you wanted, or as good as."
outcomes.weak = "The GM names the price."

# ---------------------------------------------------------------------------------------------------------
# Experience

[moves.mark_experience]
name = "Mark Experience"
group = "Experience"
text = "Mark experience when you do one of your playbook’s deeds, when you miss on a move, and when the GM or another move says so. Five marks buy an advancement."
quick = true
before = [{ ask = "pick", key = "deed", label = "For", from = "deeds" }]
steps = [{ do = "adjust", number = "experience", by = 1 }]

[lists.deeds]
told = "The GM or a move told me to"

[moves.advance]
name = "Take An Advancement"
group = "Experience"
text = "Clear five experience and take an advancement. Each can be taken only once."
advancement = true
costs = { experience = 5 }
before = [{ ask = "pick", key = "advancement", label = "Advancement", from = "advancements", once = true }]

[moves.end_of_session]
name = "End of Session"
group = "Experience"
text = "If one of your bonds has run its course, name it. Should the other player agree, you mark experience and write a new bond with anyone you like."
once = "session"
before = [{ ask = "pick", key = "bond", label = "Bond", from = "bonds" }]

[[moves.end_of_session.steps]]
ask = "pick"
key = "consent"
who = "bond"
label = "Is this bond resolved?"
options.no = "Not yet"
options.yes.text = "Yes, it is resolved"
options.yes.steps = [
  { do = "resolve", bond = "bond" },
  { do = "adjust", number = "experience", by = 1 },
  { ask = "pick", key = "other", label = "A new bond with", from = "sheets", only = "character" },
  { when = "other", ask = "text", key = "words", label = "Your bond with {other}" },
  { when = "words", do = "bond", with = "other", text = "{words}" },
]

# ---------------------------------------------------------------------------------------------------------
# The GM''s moves

[moves.award_experience]
name = "Award Experience"
short = "Award"
group = "GM moves"
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets", only = "character", count = [1, 20] },
  { ask = "number", key = "amount", label = "Experience", min = 1, max = 10 },
]
steps = [{ do = "adjust", to = "target", number = "experience", by = "amount" }]

[moves.give_cred]
name = "Give Cred"
short = "Cred"
group = "GM moves"
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets", only = "character", count = [1, 20] },
  { ask = "number", key = "amount", label = "Cred", min = 1, max = 999 },
]
steps = [{ do = "adjust", to = "target", number = "cred", by = "amount" }]

[moves.end_the_session]
name = "Look Back On The Session"
listed = false
text = "Every player is asked whether one of their bonds has been resolved."
group = "GM moves"
sheets = "table"
steps = [
  { say = "Whoever has a bond that has run its course may name it now." },
  { do = "end", to = "party", period = "session" },
  { do = "offer", to = "party", moves = "end_of_session", label = "Has a bond run its course?" },
]

# ---------------------------------------------------------------------------------------------------------
# Pilot

[playbooks.pilot]
name = "Pilot"
text = "If it has an engine you can fly it, and usually land it."
numbers = { canny = 1, cool = 1, deep = -1, rugged = 0, suave = 1, cred = 2 }
moves = "thread_the_needle"
gear = ["pistol", "jacket", "vac_suit"]
suggest.look = ["Grease-stained flight suit, easy grin", "Mirrored visor, never still", "Faded squadron patches, steady hands"]
bonds = [
  "___ was aboard for my worst landing, and never mentions it.",
  "I promised to get ___ home one day.",
  "___ thinks I am reckless, and I mean to prove otherwise.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.route = "I took the route that everyone warned me off"
lists.deeds.back = "I went back for someone"
lists.advancements.cool = { text = "Raise Cool by 1", steps = [{ do = "adjust", number = "cool", by = 1, strict = true }] }
lists.advancements.canny = { text = "Raise Canny by 1", steps = [{ do = "adjust", number = "canny", by = 1, strict = true }] }

[moves.thread_the_needle]
name = "Thread The Needle"
playbook = "pilot"
text = "Take a vehicle through a gap that no sane pilot would try."
stat = "cool"
outcomes.hit = "You come out the other side."
outcomes.weak.steps = [{ ask = "pick", key = "picks", label = "Choose one", from = "needle" }]
outcomes.strong.steps = [{ ask = "pick", key = "picks", label = "Choose two", from = "needle", count = 2 }]

[lists.needle]
alone = "Whoever was chasing you does not"
clean = "There is not a scratch on the hull"
placed = { text = "You are just where you want to be: +1 forward", steps = [{ do = "modifier", label = "Perfect position", bonus = 1, until = "used" }] }

[moves.seat_of_the_pants]
name = "Seat Of The Pants"
playbook = "pilot"
text = "While you are at the controls, take +1 to Act Under Pressure, Go In Blazing and Defend."
modifiers = [{ label = "At the controls", bonus = 1, offered = true, moves = ["act_under_pressure", "go_in_blazing", "defend"] }]

[moves.i_know_a_shortcut]
name = "I Know A Shortcut"
playbook = "pilot"
text = "Plot a course that is on no chart."
stat = "canny"
outcomes.miss = "You find out why it is on no chart."
outcomes.weak = { text = "You arrive in time, but not cleanly.", steps = [{ ask = "pick", key = "snag", label = "Choose one", options = { dry = "The tanks are dry", seen = "Someone saw you pass", aboard = "Something came aboard on the way" } }] }
outcomes.strong = "You arrive before anyone thinks it possible."

[moves.hold_together]
name = "Hold Together"
playbook = "pilot"
text = "Plead with a failing vehicle. Spend 1 hold to make a dead system work one last time, or to keep a hit from reaching anyone aboard."
stat = "deep"
counter = {}
outcomes.miss = "Something you need comes off in your hand."
outcomes.weak = { text = "She has a little left in her.", steps = [{ do = "hold", by = 1 }] }
outcomes.strong = { text = "She will not let you down.", steps = [{ do = "hold", by = 3 }] }

# ---------------------------------------------------------------------------------------------------------
# Mystic

[playbooks.mystic]
name = "Mystic"
text = "The last student of a school that listened to the dark between stars."
numbers = { canny = 0, cool = 1, deep = 2, rugged = 0, suave = -1, cred = 1 }
moves = "glimpse_the_thread"
gear = ["arc_staff"]
suggest.look = ["Travel-worn robes, unhurried eyes", "Shaved head, star-chart tattoos", "Plain work clothes, a voice that stills a room"]
bonds = [
  "I have dreamed how ___ dies, and have not told them.",
  "___ has the gift, and laughs at the idea.",
  "___ saw me break my vows.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.vision = "I followed a vision against good advice"
lists.deeds.mercy = "I spared someone who would not have spared me"
lists.advancements.deep = { text = "Raise Deep by 1", steps = [{ do = "adjust", number = "deep", by = 1, strict = true }] }
lists.advancements.cool = { text = "Raise Cool by 1", steps = [{ do = "adjust", number = "cool", by = 1, strict = true }] }

[moves.glimpse_the_thread]
name = "Glimpse The Thread"
playbook = "mystic"
text = "Sit in silence and look ahead. Later, spend 1 hold to say that you foresaw this moment: you are already in the right place, or have packed the right thing."
stat = "deep"
counter = {}
outcomes.miss = { text = "You see something dreadful, and it sees you.", steps = [{ do = "hold", by = 1 }] }
outcomes.weak = { text = "You catch fragments.", steps = [{ do = "hold", by = 1 }] }
outcomes.strong = { text = "The path lies open.", steps = [{ do = "hold", by = 2 }] }

[moves.unseen_hand]
name = "Unseen Hand"
playbook = "mystic"
text = "Move something with your will alone."
stat = "deep"
outcomes.weak = { text = "It moves, but not easily.", steps = [{ ask = "pick", key = "price", label = "Choose one", options = { strain = { text = "The strain costs you 1 harm, whatever your armor", steps = [{ do = "harm", amount = 1 }] }, wild = "Everything near it moves too", felt = "Someone far away feels you do it" } }] }
outcomes.strong = "It goes just where you wish, as gently or as hard as you like."

[moves.share_the_pain]
name = "Share The Pain"
playbook = "mystic"
text = "Lay hands on a wounded friend and draw the hurt into yourself."
stat = "deep"
before = [{ ask = "pick", key = "target", label = "Friend", from = "sheets", only = "character", having = "it.wounds" }]
outcomes.miss = "You each see something that the other kept hidden, and nothing heals."
outcomes.hit = { text = "One of their Wounds closes.", steps = [{ do = "adjust", to = "target", number = "wounds", by = -1 }] }
outcomes.weak = { text = "You take 2 harm for it.", steps = [{ do = "harm", amount = 2 }] }
outcomes.strong = { text = "You take 1 harm for it.", steps = [{ do = "harm", amount = 1 }] }

[moves.still_water]
name = "Still Water"
playbook = "mystic"
text = "When you face violence with empty hands, take +2 to Defend and to Read A Person."
modifiers = [{ label = "Empty hands", bonus = 2, offered = true, moves = ["defend", "read_a_person"] }]

# ---------------------------------------------------------------------------------------------------------
# Veteran

[playbooks.veteran]
name = "Veteran"
text = "Your war ended. Nobody told your reflexes."
numbers = { canny = 1, cool = 1, deep = -1, rugged = 2, suave = -1, cred = 1 }
moves = "call_the_play"
gear = ["rifle", "plate", "grenades"]
suggest.look = ["Dented armor with the insignia filed off", "A steel arm and a soft voice", "Parade-ground posture, sleepless eyes"]
bonds = [
  "___ and I fought on opposite sides.",
  "___ reminds me of someone I could not save.",
  "I would follow ___ anywhere, which worries me.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.shield = "I took a hit that was meant for someone else"
lists.deeds.past = "I faced something I did in the war"
lists.advancements.rugged = { text = "Raise Rugged by 1", steps = [{ do = "adjust", number = "rugged", by = 1, strict = true }] }
lists.advancements.canny = { text = "Raise Canny by 1", steps = [{ do = "adjust", number = "canny", by = 1, strict = true }] }

[moves.call_the_play]
name = "Call The Play"
playbook = "veteran"
text = "Lay out a plan before the shooting starts."
stat = "canny"
outcomes.miss = "It is a fine plan, and the enemy has thought of it too."
outcomes.hit = { text = "Everyone takes +1 forward while they stick to it.", steps = [{ do = "modifier", to = "party", label = "Sticking to the plan", bonus = 1, offered = true, until = "used" }] }
outcomes.weak = "Say who has the most dangerous part."

[moves.covering_fire]
name = "Covering Fire"
playbook = "veteran"
text = "Keep the enemy’s heads down while a friend makes their move."
stat = "rugged"
before = [{ ask = "pick", key = "target", label = "Friend", from = "sheets", only = "character" }]
outcomes.hit = { text = "They take +2 forward.", steps = [{ do = "modifier", to = "target", label = "Covered", bonus = 2, until = "used" }] }
outcomes.weak = "You run dry, or every gun turns to you."

[moves.had_worse]
name = "Had Worse"
playbook = "veteran"
text = "Once a session, spit, stand up and clear all your Vitality."
once = "session"
steps = [{ do = "adjust", number = "vitality", set = 0 }]

[moves.old_comrades]
name = "Old Comrades"
playbook = "veteran"
text = "Look for someone from the war in a new port, and say what you went through together."
stat = "rugged"
outcomes.miss = "They are here, and they remember it differently."
outcomes.weak = "They are here and glad to help, once you get them out of their own mess."
outcomes.strong = "They are here, well placed, and sure that they owe you."

# ---------------------------------------------------------------------------------------------------------
# Envoy

[playbooks.envoy]
name = "Envoy"
text = "You speak for a world, a house or a cause, whether or not it still exists."
numbers = { canny = 1, cool = 0, deep = 0, rugged = -1, suave = 2, cred = 4 }
moves = "demand_a_parley"
gear = ["weave", "seal", "knife"]
suggest.look = ["Court silks, mended by hand", "A severe grey suit and one priceless ring", "Borrowed clothes, unmistakable bearing"]
bonds = [
  "___ knows what I gave away at the treaty table.",
  "I will make a believer of ___.",
  "___ is the only one who tells me when I am wrong.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.word = "I kept my word when it hurt to"
lists.deeds.peace = "I ended a fight by talking"
lists.advancements.suave = { text = "Raise Suave by 1", steps = [{ do = "adjust", number = "suave", by = 1, strict = true }] }
lists.advancements.deep = { text = "Raise Deep by 1", steps = [{ do = "adjust", number = "deep", by = 1, strict = true }] }

[moves.demand_a_parley]
name = "Demand A Parley"
playbook = "envoy"
text = "Step into the open and say who you speak for."
stat = "suave"
outcomes.miss = "You would make a valuable hostage."
outcomes.weak = { text = "The guns fall silent, on one condition.", steps = [{ ask = "pick", key = "terms", who = "gm", label = "Their condition", options = { alone = "You come alone", unarmed = "Your friends give up their weapons", brief = "You have one minute" } }] }
outcomes.strong = { text = "The guns fall silent, and whoever is in charge hears you out.", steps = [{ do = "modifier", label = "They are listening", bonus = 1, moves = ["apply_leverage", "read_a_person"], until = "used" }] }

[moves.favors_owed]
name = "Favors Owed"
playbook = "envoy"
text = "Send word ahead to a civilized port. Spend 1 hold there for an invitation, a safe bed or an official who looks away."
stat = "suave"
counter = {}
outcomes.miss = "Your message is read by the wrong person."
outcomes.weak = { text = "One friend still answers.", steps = [{ do = "hold", by = 1 }] }
outcomes.strong = { text = "Your name still opens doors.", steps = [{ do = "hold", by = 3 }] }

[moves.rally]
name = "Rally"
playbook = "envoy"
text = "When all seems lost, remind the crew what it is for. Once a session."
stat = "suave"
once = "session"
outcomes.miss = "Someone says aloud what you have been afraid of."
outcomes.weak = { text = "Everyone heals 1 Vitality.", steps = [{ do = "adjust", to = "party", number = "vitality", by = -1 }] }
outcomes.strong = { text = "Everyone heals 1 Vitality and takes +1 forward.", steps = [{ do = "adjust", to = "party", number = "vitality", by = -1 }, { do = "modifier", to = "party", label = "Rallied", bonus = 1, until = "used" }] }

[moves.table_manners]
name = "Table Manners"
playbook = "envoy"
text = "Over a shared meal or drink, take +2 to Read A Person."
modifiers = [{ label = "Over a meal", bonus = 2, offered = true, moves = ["read_a_person"] }]

# ---------------------------------------------------------------------------------------------------------
# Tinker

[playbooks.tinker]
name = "Tinker"
text = "Machines make sense. You keep them running so that people can go on not making any."
numbers = { canny = 2, cool = 0, deep = 1, rugged = 0, suave = -1, cred = 2 }
moves = "jury_rig"
gear = ["cutter", "tools", "scanner", "jacket"]
suggest.look = ["Scorched coveralls, forty pockets", "Goggles up, no eyebrows", "Small, quick and trailed by drones"]
bonds = [
  "I built something for ___, and left out one detail.",
  "___ breaks everything I fix.",
  "___ found me in a scrapyard and asked no questions.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.apart = "I took apart something I should have left alone"
lists.deeds.misuse = "I solved a problem with the wrong tool"
lists.advancements.canny = { text = "Raise Canny by 1", steps = [{ do = "adjust", number = "canny", by = 1, strict = true }] }
lists.advancements.rugged = { text = "Raise Rugged by 1", steps = [{ do = "adjust", number = "rugged", by = 1, strict = true }] }

[moves.jury_rig]
name = "Jury-Rig"
playbook = "tinker"
text = "Patch something with whatever is in reach. On a hit it works again, and a vehicle sheds 1 harm, or 2 on a strong hit."
stat = "canny"
before = [{ ask = "pick", key = "target", label = "Vehicle", from = "sheets", only = "vehicle", count = [0, 1], none = "Something else" }]
outcomes.weak = { text = "It holds for now. Say what you robbed for parts.", steps = [{ do = "adjust", to = "target", number = "damage", by = -1 }] }
outcomes.strong = { text = "It may be better than it was.", steps = [{ do = "adjust", to = "target", number = "damage", by = -2 }] }

[moves.just_the_thing]
name = "Just The Thing"
playbook = "tinker"
text = "Spend an evening at your bench. Later, spend 1 hold to pull out a small gadget that suits the moment. It works once."
stat = "canny"
counter = {}
outcomes.miss = { text = "You finish one, and the GM decides what else it does.", steps = [{ do = "hold", by = 1 }] }
outcomes.weak = { text = "A good night’s work.", steps = [{ do = "hold", by = 2 }] }
outcomes.strong = { text = "You forget to sleep.", steps = [{ do = "hold", by = 3 }] }

[moves.machine_whisperer]
name = "Machine Whisperer"
playbook = "tinker"
text = "Put your ear to a machine and listen."
stat = "deep"
outcomes.weak = { text = "It tells you one thing.", steps = [{ ask = "pick", key = "questions", label = "Ask one", from = "machine_questions" }] }
outcomes.strong = { text = "It tells you two things.", steps = [{ ask = "pick", key = "questions", label = "Ask two", from = "machine_questions", count = 2 }] }

[lists.machine_questions]
last = "Who used you last, and for what?"
weak = "Where would you break?"
secret = "What can you do that your makers never meant?"
talk = "What else are you talking to?"

[moves.overcharge]
name = "Overcharge"
playbook = "tinker"
text = "Take the safeties off your weapon for +2 forward to Go In Blazing. The backlash costs you 1 harm, whatever your armor."
steps = [{ do = "modifier", label = "Overcharged", bonus = 2, moves = ["go_in_blazing"], until = "used" }, { do = "harm", amount = 1 }]

# ---------------------------------------------------------------------------------------------------------
# Rogue

[playbooks.rogue]
name = "Rogue"
text = "Wanted in nine systems, and welcome in most of their bars."
numbers = { canny = 0, cool = 2, deep = -1, rugged = 0, suave = 1, cred = 3 }
moves = "fast_talk"
gear = ["heavy_pistol", "papers", "weave"]
suggest.look = ["A long coat and a longer story", "Expensive boots, someone else’s name", "A forgettable face, on purpose"]
bonds = [
  "I owe ___ more than money.",
  "___ believes there is good in me.",
  "I once sold ___ out, and they do not know.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.lie = "I told a lie that made things worse"
lists.deeds.heart = "I gave up a profit to do the right thing"
lists.advancements.cool = { text = "Raise Cool by 1", steps = [{ do = "adjust", number = "cool", by = 1, strict = true }] }
lists.advancements.suave = { text = "Raise Suave by 1", steps = [{ do = "adjust", number = "suave", by = 1, strict = true }] }

[moves.fast_talk]
name = "Fast Talk"
playbook = "rogue"
text = "Walk in as if you belong, and keep talking."
stat = "suave"
outcomes.miss = "They play along until their friends arrive."
outcomes.weak = { text = "They buy it.", steps = [{ ask = "pick", key = "snag", label = "But choose one", options = { brief = "Only for a minute or two", escort = "They insist on coming with you", job = "They expect you to do the job you claimed" } }] }
outcomes.strong = "They buy it, and will defend the story to others."

[moves.long_odds]
name = "Long Odds"
playbook = "rogue"
text = "Stake 1 cred at a table where you should not be sitting."
stat = "cool"
costs = { cred = 1 }
outcomes.miss = "You lose the stake, and something you had no right to bet."
outcomes.weak = { text = "You leave with 2 cred and a sore loser.", steps = [{ do = "adjust", number = "cred", by = 2 }] }
outcomes.strong = { text = "You leave with 3 cred and a useful rumor.", steps = [{ do = "adjust", number = "cred", by = 3 }] }

[moves.back_door]
name = "Back Door"
playbook = "rogue"
text = "When you are cornered, point to the way out that you spotted on the way in."
stat = "cool"
outcomes.miss = "Someone is waiting on the other side."
outcomes.weak = "You are out, but say what or whom you left behind."
outcomes.strong = "You are out, with anyone who kept up."

[moves.under_the_table]
name = "Under The Table"
playbook = "rogue"
text = "When you open fire in the middle of a conversation, take +2 to Go In Blazing."
modifiers = [{ label = "Mid-sentence", bonus = 2, offered = true, moves = ["go_in_blazing"] }]

# ---------------------------------------------------------------------------------------------------------
# For groups that bring their own book

[playbooks.blank]
name = "Blank Playbook"
text = "Bring a playbook of your own: place the stats here, then add its moves and gear on the sheet."
numbers = { cred = 2 }
steps = [{ ask = "spread", key = "stats", label = "Stats, adding up to +2", total = 2 }]
lists.deeds.own = "I did one of my playbook’s deeds"
lists.advancements.stat_2 = { text = "Raise a stat from your book by 1", steps = [{ ask = "pick", key = "raised", label = "Stat", from = "stats" }, { do = "adjust", number = "raised", by = 1, strict = true }] }
lists.advancements.own = "Another advancement from your book: ___"

# ---------------------------------------------------------------------------------------------------------
# Ready-made characters

[ready_made.vex]
name = "Vex Marlow"
text = "A racer who left the circuit one step ahead of her creditors."
playbooks = "pilot"
texts = { pronouns = "she/her", look = "Grease-stained flight suit, easy grin" }
answers = { move = "seat_of_the_pants" }

[ready_made.oru]
name = "Oru Tessaly"
text = "A wandering adept, following a signal that nobody else can hear."
playbooks = "mystic"
texts = { pronouns = "they/them", look = "Shaved head, star-chart tattoos" }
answers = { move = "unseen_hand" }

[ready_made.brakka]
name = "Brakka Dunn"
text = "A sergeant from the losing side, who has found a new squad to keep alive."
playbooks = "veteran"
texts = { pronouns = "she/her", look = "A steel arm and a soft voice" }
answers = { move = "covering_fire" }

[ready_made.ilsabet]
name = "Ilsabet Corvane"
text = "The ambassador of a government in exile, rich in titles and short of ships."
playbooks = "envoy"
texts = { pronouns = "she/her", look = "Court silks, mended by hand" }
answers = { move = "favors_owed" }

[ready_made.pim]
name = "Pim Okonkwo-Nine"
text = "A dockyard prodigy who has never met a warranty he could not void."
playbooks = "tinker"
texts = { pronouns = "he/him", look = "Goggles up, no eyebrows" }
answers = { move = "just_the_thing" }

[ready_made.dace]
name = "Dace Halloran"
text = "A charming courier of goods that are best not described."
playbooks = "rogue"
texts = { pronouns = "he/him", look = "A long coat and a longer story" }
answers = { move = "long_odds" }
');
INSERT INTO "sheets_ruleset" VALUES('e8b00c23b254e9b69bea60ef565aeb8af46ed844e70a344a8bc633d6e09eac6a',1,'Space Opera','The mechanics follow a fan game by Andrew Medeiros, after Apocalypse World by Meguey and Vincent Baker. The wording and the playbooks are Tablekit’s own.','format = 1
title = "Space Opera"
summary = "Daring crews, bad debts and old mysteries among the stars. Powered by the Apocalypse: 2d6 plus a stat."
accent = "#7b61ff"
credits = [
  { text = "The mechanics follow a fan game by Andrew Medeiros, after Apocalypse World by Meguey and Vincent Baker. The wording and the playbooks are Tablekit’s own." },
]

session_end = "end_the_session"

[periods]
rest = "until a rest"
session = "for the session"

# ---------------------------------------------------------------------------------------------------------
# Sheets

[sheets.character]
name = "Character"
stats = { canny = "Canny", cool = "Nerve", deep = "Deep", rugged = "Rugged", suave = "Suave" }
harm = { tracks = ["vitality", "wounds"] }
bonds = true
debilities = true

[sheets.character.tracks]
vitality = { name = "Vitality", max = 3, tone = "bad" }
wounds = { name = "Wounds", max = 4, tone = "bad", when_full = "face_death" }
experience = { name = "Experience", boxes = 5, tone = "good", when_full = "advance" }
cred = "Cred"

[sheets.character.texts]
pronouns = "Pronouns"
look = "Look"
notes = { name = "Notes", long = true, private = true }

[sheets.character.flags]
doomed = "Doomed"
dead = { name = "Dead", out_of_play = true }

[sheets.character.gear]
fields = { harm = "Harm", armor = "Armor", quantity = "Quantity", tags = "Tags", equipped = "Equipped", notes = "Notes" }

[sheets.character.gear.items]
pistol = { name = "Pistol", harm = 2, tags = ["close", "loud"], equipped = true }
carbine = { name = "Carbine", harm = 2, tags = ["close", "far", "loud"], equipped = true }
heavy_pistol = { name = "Heavy pistol", harm = 3, tags = ["close", "loud"], equipped = true }
rifle = { name = "Rifle", harm = 3, tags = ["far", "loud"], equipped = true }
grenades = { name = "Grenades", harm = 4, quantity = 3, tags = ["area", "messy"] }
knife = { name = "Knife", harm = 1, tags = ["hand", "hidden"], equipped = true }
arc_staff = { name = "Arc staff", harm = 2, tags = ["hand", "armor-piercing"], equipped = true }
cutter = { name = "Hull cutter", harm = 2, tags = ["hand", "armor-piercing"], equipped = true }
jacket = { name = "Flight jacket", armor = 1, equipped = true }
weave = { name = "Armorweave coat", armor = 1, tags = ["hidden"], equipped = true }
plate = { name = "Boarding armor", armor = 2, tags = ["obvious"], equipped = true }
medkit = { name = "Medkit" }
tools = { name = "Tool roll" }
scanner = { name = "Hand scanner" }
papers = { name = "Forged papers" }
seal = { name = "Seal of office" }
vac_suit = { name = "Vacuum suit" }

[sheets.npc]
name = "NPC"
run_by = "gm"
harm = { tracks = ["taken"] }
tracks = { harm = { name = "Deals harm", start = 2 }, armor = "Armor", taken = { name = "Harm taken", tone = "bad" } }
texts = { notes = { name = "Notes", long = true, private = true } }
flags = { gone = { name = "Out of the story", out_of_play = true } }

[sheets.vehicle]
name = "Vehicle"
run_by = "party"
harm = { tracks = ["damage"] }
texts = { look = "Look", notes = { name = "Notes", long = true } }
flags = { gone = { name = "Lost", out_of_play = true } }

[sheets.vehicle.tracks.damage]
name = "Harm"
boxes = 6
tone = "bad"
bands = [
  { from = 1, text = "The shields flicker, or the hull is scuffed." },
  { from = 2, text = "The shields are battered or the hull is dented, and a system or two is faltering." },
  { from = 3, text = "The hull is badly hurt, and several systems are faltering or offline." },
  { from = 4, text = "The hull is torn open. Most systems are offline, and several are beyond repair." },
  { from = 5, text = "Nothing works any more. Most of those aboard are in real danger." },
  { from = 6, text = "Destroyed. Everyone aboard is in real danger." },
]

# ---------------------------------------------------------------------------------------------------------
# Rolls

[rolls.standard]
dice = "2d6"
tiers = [
  { key = "miss", name = "Miss", tone = "bad" },
  { key = "weak", name = "Weak hit", from = 7, tone = "mixed", also = "hit" },
  { key = "strong", name = "Strong hit", from = 10, tone = "good", also = "hit" },
  { key = "advanced", name = "Advanced hit", from = 12, tone = "great", also = "hit", advanced = true },
]

[rolls.standard.outcomes.miss]
text = "The GM says what happens."
steps = [{ do = "adjust", number = "experience", by = 1 }]

# High is bad here.
[rolls.harm]
dice = "2d6"
tiers = [
  { key = "miss", name = "Miss", tone = "good" },
  { key = "weak", name = "Shaken", from = 7, tone = "mixed" },
  { key = "strong", name = "Hit hard", from = 10, tone = "bad" },
]
outcomes.miss.steps = [{ do = "adjust", number = "experience", by = 1 }]

# ---------------------------------------------------------------------------------------------------------
# Lists that more than one step picks from

[lists.person_questions]
hiding = "What are you keeping from me?"
feeling = "How do you truly feel?"
plan = "What is your plan for ___?"
want = "What are you hoping I will do?"
sway = "What would it take to make you ___?"

[lists.scene_questions]
lately = "What went on here not long ago?"
watch = "What do I need to watch for?"
way = "How would I best ___?"
overlooked = "What have I overlooked?"
opening = "Where is my best opening?"
use = "Is there something here that would help me ___?"

[lists.defend]
little = "You take little harm (−1)"
strike = "You hurt the attackers"
safety = "You get your charge to safety"
awe = "Your stand heartens or scares those who see it"

[lists.blazing]
terrible = "You deal terrible harm (+1)"
untouched = "You take no harm in return"
weakness = "You find a weak spot, or make one"
seize = "You seize something of theirs"

[lists.complications]
footing = "They are knocked off their feet"
grip = "They drop what they are holding"
track = "They lose sight of someone or something in their care"
notice = "Something important slips past them"

[lists.recovery]
drifting = "They keep blacking out for the next 24 hours"
care = { text = "They need a medic, drugs or a mystic, at a cost of 1 cred", steps = [{ do = "adjust", number = "cred", by = -1, strict = true }] }
bedridden = "They are laid up for 8 hours, and anything but lying still means acting under pressure"
watched = "Someone capable has to watch over them for 36 hours"

[lists.advancements.move_1]
text = "Learn a move from your playbook"
steps = [{ ask = "pick", key = "new_move", label = "New move", from = "playbook_moves", count = [0, 1], none = "I’ll write my own" }, { do = "learn", move = "new_move" }, { when = "not new_move", say = "Add it with Write a move, under your moves." }]

[lists.advancements.move_2]
text = "Learn another move from your playbook"
steps = [{ ask = "pick", key = "new_move", label = "New move", from = "playbook_moves", count = [0, 1], none = "I’ll write my own" }, { do = "learn", move = "new_move" }, { when = "not new_move", say = "Add it with Write a move, under your moves." }]

[lists.advancements.borrow]
text = "Learn a move from a different playbook"
steps = [{ ask = "pick", key = "new_move", label = "New move", from = "other_moves" }, { do = "learn", move = "new_move" }]

[lists.advancements.any_stat]
text = "Raise any stat by 1"
steps = [{ ask = "pick", key = "raised", label = "Stat", from = "stats" }, { do = "adjust", number = "raised", by = 1, strict = true }]

[lists.advancements.boxes_1]
text = "Advance three basic moves"
steps = [{ ask = "pick", key = "boxes", label = "Moves to advance", from = "advanced_boxes", count = 3 }, { do = "unlock", move = "boxes" }]

[lists.advancements.boxes_2]
text = "Advance three more basic moves"
steps = [{ ask = "pick", key = "boxes", label = "Moves to advance", from = "advanced_boxes", count = 3 }, { do = "unlock", move = "boxes" }]

[lists.advancements.boxes_3]
text = "Advance the last three basic moves"
steps = [{ ask = "pick", key = "boxes", label = "Moves to advance", from = "advanced_boxes", count = 3 }, { do = "unlock", move = "boxes" }]

# ---------------------------------------------------------------------------------------------------------
# Basic moves

[moves.read_a_person]
name = "Read A Person"
group = "Basic moves"
text = "Study someone in the middle of dealing with them. The GM, or their player, has to answer you honestly."
stat = "canny"
outcomes.weak = { text = "You get one honest answer.", steps = [{ ask = "pick", key = "questions", label = "Ask one", from = "person_questions" }] }
outcomes.strong = { text = "You get two honest answers.", steps = [{ ask = "pick", key = "questions", label = "Ask two", from = "person_questions", count = 2 }] }

[moves.read_a_person.outcomes.advanced]
text = "You get two honest answers, to whatever you care to ask."
steps = [{ ask = "text", key = "first", label = "First question" }, { ask = "text", key = "second", label = "Second question" }]

[moves.check_out_the_scene]
name = "Check Out The Scene"
group = "Basic moves"
text = "Stop for a moment and take in your surroundings. The GM answers honestly, and acting on what you learn gives you +1 ongoing."
stat = "canny"
outcomes.hit.steps = [{ do = "modifier", label = "Acting on answers", bonus = 1, offered = true }]
outcomes.weak = { text = "You get one honest answer.", steps = [{ ask = "pick", key = "questions", label = "Ask one", from = "scene_questions" }] }
outcomes.strong = { text = "You get two honest answers.", steps = [{ ask = "pick", key = "questions", label = "Ask two", from = "scene_questions", count = 2 }] }

[moves.check_out_the_scene.outcomes.advanced]
text = "You get two honest answers, to whatever you care to ask."
steps = [{ ask = "text", key = "first", label = "First question" }, { ask = "text", key = "second", label = "Second question" }]

[moves.act_under_pressure]
name = "Act Under Pressure"
group = "Basic moves"
text = "The heat is on, and you need to be quick or clever."
stat = "cool"
outcomes.weak = "There is a price. The GM puts a lesser result or a tough choice in front of you."
outcomes.strong = "It goes just as you meant it to."
outcomes.advanced = "You do far more than manage it: you rise above the whole problem."

[moves.trust_your_feelings]
name = "Trust Your Feelings"
group = "Basic moves"
text = "Listen to what your gut is telling you. A hit shows you something new about your situation, with +1 forward to act on it."
stat = "deep"
outcomes.hit = { text = "You sense something new about your situation.", steps = [{ do = "modifier", label = "Acting on an insight", bonus = 1, offered = true, until = "used" }] }
outcomes.weak = "It is hazy, and it bodes ill."
outcomes.strong = "It is sharp and leaves no doubt."
outcomes.advanced = "Nothing is hidden from you. The GM lays out what is really happening, and your best way to handle it."

[moves.draw_on_your_training]
name = "Draw On Your Training"
group = "Basic moves"
text = "Call on what you were taught, to get past an obstacle, reach out with your senses or bring something about."
stat = "deep"
outcomes.weak = "It works, but at a price, or with a flaw."
outcomes.strong = "It works."
outcomes.advanced = "It works, and more besides: you learn something that matters, or get a firm hold on something."

[moves.defend]
name = "Defend"
group = "Basic moves"
text = "Put yourself between danger and someone, somewhere or something. On a hit, the harm meant for them falls on you."
stat = "rugged"
before = [
  { ask = "pick", key = "target", label = "Attacker", from = "sheets", count = [0, 1], none = "Someone else" },
  { ask = "pick", key = "weapon", label = "Weapon", from = "gear", having = "it.harm", count = [0, 1], none = "Bare hands (1 harm)" },
]
outcomes.hit = "Your charge is unhurt, and you take the harm for them."
outcomes.weak.steps = [{ ask = "pick", key = "picks", label = "Choose one", from = "defend" }]
outcomes.strong.steps = [{ ask = "pick", key = "picks", label = "Choose two", from = "defend", count = 2 }]
outcomes.advanced.steps = [
  { ask = "pick", key = "picks", label = "All four", from = "defend", count = 4 },
  { ask = "pick", key = "doubled", label = "Double one", from = "defend" },
]
steps = [
  { do = "offer", when = "tier.hit", moves = ["suffer_harm", "suffer_a_debility", "skip_the_roll"], label = "Harm in their place", given = { rating = "target.harm", degree = ["-picks.little", "-doubled.little"] } },
  { do = "offer", when = ["picks.strike", "not doubled.strike"], moves = "inflict_harm", label = "Hurt the attackers", given = { target = "target", rating = ["weapon.harm", "not weapon"], piercing = "weapon.tag.armor-piercing" } },
  { do = "offer", when = "doubled.strike", moves = "inflict_harm", label = "Hurt the attackers, doubled", given = { target = "target", rating = ["weapon.harm", "not weapon", "weapon.harm", "not weapon"], piercing = "weapon.tag.armor-piercing" } },
]

[moves.go_in_blazing]
name = "Go In Blazing"
group = "Basic moves"
text = "Meet a threat head on with everything you have. On a hit, you trade harm with it."
stat = "rugged"
before = [
  { ask = "pick", key = "target", label = "Target", from = "sheets", count = [0, 1], none = "Someone else" },
  { ask = "pick", key = "weapon", label = "Weapon", from = "gear", having = "it.harm", count = [0, 1], none = "Bare hands (1 harm)" },
]
outcomes.hit = "You deal your harm, and take theirs."
outcomes.weak.steps = [{ ask = "pick", key = "picks", label = "Choose one", from = "blazing" }]
outcomes.strong.steps = [{ ask = "pick", key = "picks", label = "Choose two", from = "blazing", count = 2 }]
outcomes.advanced.steps = [{ ask = "pick", key = "picks", label = "All four", from = "blazing", count = 4 }]
steps = [
  { do = "offer", when = "tier.hit", moves = "inflict_harm", label = "Deal your harm", given = { target = "target", rating = ["weapon.harm", "not weapon", "picks.terrible"], piercing = "weapon.tag.armor-piercing" } },
  { do = "offer", when = ["tier.hit", "not picks.untouched"], moves = ["suffer_harm", "suffer_a_debility", "skip_the_roll"], label = "Harm in return", given = { rating = "target.harm" } },
]

[moves.apply_leverage]
name = "Apply Leverage"
group = "Basic moves"
text = "Lean on someone with power, money, muscle or desire, so that they do as you wish."
stat = "suave"
before = [{ ask = "pick", key = "target", label = "On whom", from = "sheets", only = ["character", "npc"], count = [0, 1], none = "An NPC" }]

[moves.apply_leverage.outcomes.weak]
steps = [
  { when = "not target.character", say = "They will, once you have promised something big, given solid guarantees, or both." },
  { when = "target.character", say = "{target} marks experience by going along with it, and is free to refuse." },
  { when = "target.character", ask = "pick", key = "reply", who = "target", label = "Do you go along?", options = { comply = "I do it", refuse = "I refuse" } },
]

[moves.apply_leverage.outcomes.strong]
steps = [
  { when = "not target.character", say = "They will, and it costs you next to nothing." },
  { when = "target.character", say = "{target} marks experience by going along with it, and can refuse only by giving you something else worth having." },
  { when = "target.character", ask = "pick", key = "reply", who = "target", label = "Do you go along?", options = { comply = "I do it", refuse = "I refuse, and offer something else" } },
  { when = "reply.refuse", ask = "text", key = "instead", who = "target", label = "Offered instead" },
]

[moves.apply_leverage.outcomes.advanced]
steps = [
  { when = "not target.character", say = "They will, and they stay with you until it is finished." },
  { when = "target.character", say = "{target} has no choice but to do it, and marks experience." },
  { when = "target.character", ask = "pick", key = "reply", who = "target", label = "You have to go along", options = { comply = "I do it" } },
]

[[moves.apply_leverage.steps]]
when = "reply.comply"
do = "adjust"
to = "target"
number = "experience"
by = 1

[moves.help_or_interfere]
name = "Help or Interfere"
group = "Basic moves"
text = "Step in after another player has rolled, adding your bonds with their character. A hit gives their roll +1 if you help, or −2 if you interfere."
reacts = "after"
roll = "standard"
before = [{ ask = "pick", key = "way", label = "Choice", options = { help = "Help", interfere = "Interfere" } }]
bonuses = [{ label = "Bonds with {target}", amount = "target.bonds" }]
outcomes.weak = "It works, but it lays you open to fire, danger, payback or a price."
outcomes.strong = "It works."

[moves.help_or_interfere.outcomes.hit]
steps = [
  { when = "way.help", do = "amend", label = "Help", bonus = 1 },
  { when = "way.interfere", do = "amend", label = "Interference", bonus = -2 },
]

[moves.help_or_interfere.outcomes.advanced]
text = "It works so well that their roll also moves a whole tier."
steps = [
  { when = "way.help", do = "amend", label = "A tier up", shift = 1 },
  { when = "way.interfere", do = "amend", label = "A tier down", shift = -1 },
]

# ---------------------------------------------------------------------------------------------------------
# Harm and healing

[moves.inflict_harm]
name = "Deal Harm"
short = "Harm"
group = "Harm and healing"
text = "Name how much harm it does. The target’s armor comes off that."
sheets = ["character", "table"]
before = [
  { ask = "pick", key = "target", label = "Target", from = "sheets", count = [0, 1], none = "Someone else" },
  { ask = "number", key = "rating", label = "Harm", default = 2, max = 20 },
  { ask = "toggle", key = "piercing", label = "Armor-piercing" },
]
steps = [
  { when = "target.character", do = "offer", to = "target", moves = ["suffer_harm", "suffer_a_debility", "skip_the_roll"], label = "{rating} harm is coming", given = { rating = "rating", piercing = "piercing" } },
  { when = "target.vehicle", do = "offer", to = "target", moves = "drive_thru_fire", label = "{rating} harm is coming", binding = true, given = { rating = "rating" } },
  { when = "target.npc", do = "harm", to = "target", amount = "rating", armor = "not piercing" },
]

[moves.suffer_harm]
name = "Suffer Harm"
group = "Harm and healing"
text = "Take the harm’s rating, less your armor, and roll with it. Low is good. Harm fills Vitality first, as weariness, and then Wounds, as real injury."
roll = "harm"
sealed = true
before = [
  { ask = "number", key = "rating", label = "Harm", default = 2, max = 20 },
  { ask = "number", key = "degree", label = "Terrible (+1) or little (−1)", min = -3, max = 3 },
  { ask = "toggle", key = "piercing", label = "Armor-piercing" },
  { do = "establish", key = "established", rating = ["rating", "degree"], piercing = "piercing" },
]
bonuses = [{ label = "Harm after armor", amount = "established" }]
steps = [{ do = "harm", amount = ["established", "-instead"] }]

[moves.suffer_harm.outcomes.miss]
text = "You ride it out. The GM may swap 1 of the harm for a complication."
steps = [{ ask = "pick", key = "instead", who = "gm", label = "A complication in place of 1 harm?", from = "complications", count = [0, 1], none = "Full harm" }]

[moves.suffer_harm.outcomes.weak]
text = "It rattles you. The GM may add a complication."
steps = [{ ask = "pick", key = "complications", who = "gm", label = "A complication?", from = "complications", count = [0, 1], none = "Just the harm" }]

[moves.suffer_harm.outcomes.strong]
text = "It is a bad one. The GM may make it worse."

[[moves.suffer_harm.outcomes.strong.steps]]
ask = "pick"
key = "worse"
who = "gm"
label = "How bad is it?"
count = [0, 1]
none = "Just the harm"
options.out = "They are out of the fight: knocked out, pinned, dazed or in a panic"
options.lasting = { text = "It runs deeper than it looked: −1 ongoing until they rest", steps = [{ do = "modifier", label = "Hurt", bonus = -1, until = "rest" }] }
options.two = { text = "Two complications", steps = [{ ask = "pick", key = "complications", who = "gm", label = "Two complications", from = "complications", count = 2 }] }

[moves.skip_the_roll]
name = "Mark Without A Roll"
text = "The GM may skip the harm roll. Armor still counts."
listed = false
gm = true
before = [
  { ask = "number", key = "rating", label = "Harm", default = 2, max = 20 },
  { ask = "number", key = "degree", label = "Terrible (+1) or little (−1)", min = -3, max = 3 },
  { ask = "toggle", key = "piercing", label = "Armor-piercing" },
  { do = "establish", key = "established", rating = ["rating", "degree"], piercing = "piercing" },
]
steps = [{ do = "harm", amount = "established" }]

[moves.suffer_a_debility]
name = "Suffer A Debility"
group = "Harm and healing"
text = "Refuse a hit altogether by taking a lasting injury. One stat and its maximum drop by 1. A stat bears only one debility, and being rid of it is hard: ask the GM what it takes."
before = [
  { ask = "pick", key = "stat", label = "Stat", from = "stats" },
  { ask = "text", key = "debility", label = "Name the debility" },
]
steps = [{ do = "debility", stat = "stat", name = "{debility}" }]

[moves.face_death]
name = "Face Death"
group = "Harm and healing"
text = "With your third Wound you are down and fading, and only help or a miracle can save you. Nothing adds to this roll."
roll = "standard"
sealed = true
needs = [{ that = "actor.wounds.full", otherwise = "{actor} has not marked the last Wound." }]
outcomes.miss = { text = "Death has claimed you, and will collect before long. The GM says when.", steps = [{ do = "flag", flag = "doomed" }] }
outcomes.strong = "Not today. You are in a bad way, but you live."

[moves.face_death.outcomes.weak]
text = "Death proposes a bargain, and the GM gives its terms."

[[moves.face_death.outcomes.weak.steps]]
ask = "pick"
key = "bargain"
label = "The bargain"
options.take = "I accept, and pull through"
options.refuse = { text = "I refuse, and go to whatever comes next", steps = [{ do = "flag", flag = "dead" }] }

[moves.heal_up]
name = "Heal Up"
group = "Harm and healing"
text = "Lie low and let your injuries mend. A hit heals 1 Wound. The GM decides how fast the others heal."
stat = "rugged"
needs = [{ that = "actor.wounds", otherwise = "{actor} has no Wound to heal." }]
before = [{ do = "end", period = "rest" }]
outcomes.miss = { text = "You take a turn for the worse.", steps = [{ do = "adjust", number = "wounds", by = 1 }] }
outcomes.hit = { text = "One Wound heals, though not for free.", steps = [{ do = "adjust", number = "wounds", by = -1 }] }
outcomes.weak.steps = [{ ask = "pick", key = "price", who = "gm", label = "The GM chooses two", from = "recovery", count = 2 }]
outcomes.strong.steps = [{ ask = "pick", key = "price", who = "gm", label = "The GM chooses one", from = "recovery" }]

[moves.take_it_easy]
name = "Take It Easy"
group = "Harm and healing"
text = "Each hour off your feet heals 1 Vitality."
before = [{ ask = "number", key = "hours", label = "Hours", min = 1, default = "actor.vitality" }]
steps = [{ do = "adjust", number = "vitality", by = "-hours" }]

[moves.rest]
name = "Rest"
group = "Harm and healing"
text = "A proper rest ends every penalty that lasts until you rest. Each hour of it heals 1 Vitality."
before = [{ ask = "number", key = "hours", label = "Hours", default = 8 }]
steps = [{ do = "end", period = "rest" }, { do = "adjust", number = "vitality", by = "-hours" }]

[moves.drive_thru_fire]
name = "Drive Thru Fire"
group = "Harm and healing"
text = "A vehicle adds up all the harm that it takes, and the total tells what state it is in. The GM decides whether any reaches those aboard."
sheets = "vehicle"
before = [{ ask = "number", key = "rating", label = "Harm", default = 2, max = 20, unless_given = true }]
steps = [
  { do = "harm", amount = "rating" },
  { ask = "pick", key = "aboard", who = "gm", label = "Who aboard does it reach, if anyone?", from = "sheets", only = "character", count = [0, 20], none = "Nobody" },
  { when = "aboard", ask = "number", key = "through", who = "gm", label = "Harm that gets through", default = "rating", max = 20 },
  { do = "offer", to = "aboard", moves = ["suffer_harm", "suffer_a_debility", "skip_the_roll"], label = "{through} harm is coming", given = { rating = "through" } },
]

# ---------------------------------------------------------------------------------------------------------
# Cred and contacts

[moves.bribe_someone]
name = "Bribe Someone"
group = "Cred and contacts"
text = "Slip them 1 cred, for +3 forward to Apply Leverage."
costs = { cred = 1 }
steps = [{ do = "modifier", label = "Bribe", bonus = 3, moves = ["apply_leverage"], until = "used" }]

[moves.put_the_word_out]
name = "Put The Word Out"
group = "Cred and contacts"
text = "Spread 1 to 3 cred around, let it be known what you are after, and roll with what you spent."
roll = "standard"
before = [{ ask = "number", key = "spent", label = "Cred to spend", min = 1, max = 3 }]
costs = { cred = "spent" }
bonuses = [{ label = "Cred spent", amount = "spent" }]
outcomes.miss = "It turns up, all right, tangled in strings."
outcomes.weak = "It turns up, or something much like it, and there is a snag."
outcomes.strong = "It turns up, with hardly a string on it."

[moves.hit_the_pavement]
name = "Hit The Pavement"
group = "Cred and contacts"
text = "Look up a contact, hunt for something unusual to buy, or ask around."
stat = "suave"
outcomes.miss = "You walk straight into serious trouble. Hold on."
outcomes.hit = "You turn up what you wanted, or as good as."
outcomes.weak = "The GM names the price."

# ---------------------------------------------------------------------------------------------------------
# Experience

[moves.mark_experience]
name = "Mark Experience"
group = "Experience"
text = "Mark experience when you do one of your playbook’s deeds, when you miss on a move, and when the GM or another move says so. Five marks buy an advancement."
quick = true
before = [{ ask = "pick", key = "deed", label = "For", from = "deeds" }]
steps = [{ do = "adjust", number = "experience", by = 1 }]

[lists.deeds]
told = "The GM or a move told me to"

[moves.advance]
name = "Take An Advancement"
group = "Experience"
text = "Clear five experience and take an advancement. Each can be taken only once."
advancement = true
costs = { experience = 5 }
before = [{ ask = "pick", key = "advancement", label = "Advancement", from = "advancements", once = true }]

[moves.end_of_session]
name = "End of Session"
group = "Experience"
text = "If one of your bonds has run its course, name it. Should the other player agree, you mark experience and write a new bond with anyone you like."
once = "session"
before = [{ ask = "pick", key = "bond", label = "Bond", from = "bonds" }]

[[moves.end_of_session.steps]]
ask = "pick"
key = "consent"
who = "bond"
label = "Is this bond resolved?"
options.no = "Not yet"
options.yes.text = "Yes, it is resolved"
options.yes.steps = [
  { do = "resolve", bond = "bond" },
  { do = "adjust", number = "experience", by = 1 },
  { ask = "pick", key = "other", label = "A new bond with", from = "sheets", only = "character" },
  { when = "other", ask = "text", key = "words", label = "Your bond with {other}" },
  { when = "words", do = "bond", with = "other", text = "{words}" },
]

# ---------------------------------------------------------------------------------------------------------
# The GM''s moves

[moves.award_experience]
name = "Award Experience"
short = "Award"
group = "GM moves"
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets", only = "character", count = [1, 20] },
  { ask = "number", key = "amount", label = "Experience", min = 1, max = 10 },
]
steps = [{ do = "adjust", to = "target", number = "experience", by = "amount" }]

[moves.give_cred]
name = "Give Cred"
short = "Cred"
group = "GM moves"
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets", only = "character", count = [1, 20] },
  { ask = "number", key = "amount", label = "Cred", min = 1, max = 999 },
]
steps = [{ do = "adjust", to = "target", number = "cred", by = "amount" }]

[moves.end_the_session]
name = "Look Back On The Session"
listed = false
text = "Every player is asked whether one of their bonds has been resolved."
group = "GM moves"
sheets = "table"
steps = [
  { say = "Whoever has a bond that has run its course may name it now." },
  { do = "end", to = "party", period = "session" },
  { do = "offer", to = "party", moves = "end_of_session", label = "Has a bond run its course?" },
]

# ---------------------------------------------------------------------------------------------------------
# Pilot

[playbooks.pilot]
name = "Pilot"
text = "If it has an engine you can fly it, and usually land it."
numbers = { canny = 1, cool = 1, deep = -1, rugged = 0, suave = 1, cred = 2 }
moves = "thread_the_needle"
gear = ["pistol", "jacket", "vac_suit"]
suggest.look = ["Grease-stained flight suit, easy grin", "Mirrored visor, never still", "Faded squadron patches, steady hands"]
bonds = [
  "___ was aboard for my worst landing, and never mentions it.",
  "I promised to get ___ home one day.",
  "___ thinks I am reckless, and I mean to prove otherwise.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.route = "I took the route that everyone warned me off"
lists.deeds.back = "I went back for someone"
lists.advancements.cool = { text = "Raise Cool by 1", steps = [{ do = "adjust", number = "cool", by = 1, strict = true }] }
lists.advancements.canny = { text = "Raise Canny by 1", steps = [{ do = "adjust", number = "canny", by = 1, strict = true }] }

[moves.thread_the_needle]
name = "Thread The Needle"
playbook = "pilot"
text = "Take a vehicle through a gap that no sane pilot would try."
stat = "cool"
outcomes.hit = "You come out the other side."
outcomes.weak.steps = [{ ask = "pick", key = "picks", label = "Choose one", from = "needle" }]
outcomes.strong.steps = [{ ask = "pick", key = "picks", label = "Choose two", from = "needle", count = 2 }]

[lists.needle]
alone = "Whoever was chasing you does not"
clean = "There is not a scratch on the hull"
placed = { text = "You are just where you want to be: +1 forward", steps = [{ do = "modifier", label = "Perfect position", bonus = 1, until = "used" }] }

[moves.seat_of_the_pants]
name = "Seat Of The Pants"
playbook = "pilot"
text = "While you are at the controls, take +1 to Act Under Pressure, Go In Blazing and Defend."
modifiers = [{ label = "At the controls", bonus = 1, offered = true, moves = ["act_under_pressure", "go_in_blazing", "defend"] }]

[moves.i_know_a_shortcut]
name = "I Know A Shortcut"
playbook = "pilot"
text = "Plot a course that is on no chart."
stat = "canny"
outcomes.miss = "You find out why it is on no chart."
outcomes.weak = { text = "You arrive in time, but not cleanly.", steps = [{ ask = "pick", key = "snag", label = "Choose one", options = { dry = "The tanks are dry", seen = "Someone saw you pass", aboard = "Something came aboard on the way" } }] }
outcomes.strong = "You arrive before anyone thinks it possible."

[moves.hold_together]
name = "Hold Together"
playbook = "pilot"
text = "Plead with a failing vehicle. Spend 1 hold to make a dead system work one last time, or to keep a hit from reaching anyone aboard."
stat = "deep"
counter = {}
outcomes.miss = "Something you need comes off in your hand."
outcomes.weak = { text = "She has a little left in her.", steps = [{ do = "hold", by = 1 }] }
outcomes.strong = { text = "She will not let you down.", steps = [{ do = "hold", by = 3 }] }

# ---------------------------------------------------------------------------------------------------------
# Mystic

[playbooks.mystic]
name = "Mystic"
text = "The last student of a school that listened to the dark between stars."
numbers = { canny = 0, cool = 1, deep = 2, rugged = 0, suave = -1, cred = 1 }
moves = "glimpse_the_thread"
gear = ["arc_staff"]
suggest.look = ["Travel-worn robes, unhurried eyes", "Shaved head, star-chart tattoos", "Plain work clothes, a voice that stills a room"]
bonds = [
  "I have dreamed how ___ dies, and have not told them.",
  "___ has the gift, and laughs at the idea.",
  "___ saw me break my vows.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.vision = "I followed a vision against good advice"
lists.deeds.mercy = "I spared someone who would not have spared me"
lists.advancements.deep = { text = "Raise Deep by 1", steps = [{ do = "adjust", number = "deep", by = 1, strict = true }] }
lists.advancements.cool = { text = "Raise Cool by 1", steps = [{ do = "adjust", number = "cool", by = 1, strict = true }] }

[moves.glimpse_the_thread]
name = "Glimpse The Thread"
playbook = "mystic"
text = "Sit in silence and look ahead. Later, spend 1 hold to say that you foresaw this moment: you are already in the right place, or have packed the right thing."
stat = "deep"
counter = {}
outcomes.miss = { text = "You see something dreadful, and it sees you.", steps = [{ do = "hold", by = 1 }] }
outcomes.weak = { text = "You catch fragments.", steps = [{ do = "hold", by = 1 }] }
outcomes.strong = { text = "The path lies open.", steps = [{ do = "hold", by = 2 }] }

[moves.unseen_hand]
name = "Unseen Hand"
playbook = "mystic"
text = "Move something with your will alone."
stat = "deep"
outcomes.weak = { text = "It moves, but not easily.", steps = [{ ask = "pick", key = "price", label = "Choose one", options = { strain = { text = "The strain costs you 1 harm, whatever your armor", steps = [{ do = "harm", amount = 1 }] }, wild = "Everything near it moves too", felt = "Someone far away feels you do it" } }] }
outcomes.strong = "It goes just where you wish, as gently or as hard as you like."

[moves.share_the_pain]
name = "Share The Pain"
playbook = "mystic"
text = "Lay hands on a wounded friend and draw the hurt into yourself."
stat = "deep"
before = [{ ask = "pick", key = "target", label = "Friend", from = "sheets", only = "character", having = "it.wounds" }]
outcomes.miss = "You each see something that the other kept hidden, and nothing heals."
outcomes.hit = { text = "One of their Wounds closes.", steps = [{ do = "adjust", to = "target", number = "wounds", by = -1 }] }
outcomes.weak = { text = "You take 2 harm for it.", steps = [{ do = "harm", amount = 2 }] }
outcomes.strong = { text = "You take 1 harm for it.", steps = [{ do = "harm", amount = 1 }] }

[moves.still_water]
name = "Still Water"
playbook = "mystic"
text = "When you face violence with empty hands, take +2 to Defend and to Read A Person."
modifiers = [{ label = "Empty hands", bonus = 2, offered = true, moves = ["defend", "read_a_person"] }]

# ---------------------------------------------------------------------------------------------------------
# Veteran

[playbooks.veteran]
name = "Veteran"
text = "Your war ended. Nobody told your reflexes."
numbers = { canny = 1, cool = 1, deep = -1, rugged = 2, suave = -1, cred = 1 }
moves = "call_the_play"
gear = ["rifle", "plate", "grenades"]
suggest.look = ["Dented armor with the insignia filed off", "A steel arm and a soft voice", "Parade-ground posture, sleepless eyes"]
bonds = [
  "___ and I fought on opposite sides.",
  "___ reminds me of someone I could not save.",
  "I would follow ___ anywhere, which worries me.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.shield = "I took a hit that was meant for someone else"
lists.deeds.past = "I faced something I did in the war"
lists.advancements.rugged = { text = "Raise Rugged by 1", steps = [{ do = "adjust", number = "rugged", by = 1, strict = true }] }
lists.advancements.canny = { text = "Raise Canny by 1", steps = [{ do = "adjust", number = "canny", by = 1, strict = true }] }

[moves.call_the_play]
name = "Call The Play"
playbook = "veteran"
text = "Lay out a plan before the shooting starts."
stat = "canny"
outcomes.miss = "It is a fine plan, and the enemy has thought of it too."
outcomes.hit = { text = "Everyone takes +1 forward while they stick to it.", steps = [{ do = "modifier", to = "party", label = "Sticking to the plan", bonus = 1, offered = true, until = "used" }] }
outcomes.weak = "Say who has the most dangerous part."

[moves.covering_fire]
name = "Covering Fire"
playbook = "veteran"
text = "Keep the enemy’s heads down while a friend makes their move."
stat = "rugged"
before = [{ ask = "pick", key = "target", label = "Friend", from = "sheets", only = "character" }]
outcomes.hit = { text = "They take +2 forward.", steps = [{ do = "modifier", to = "target", label = "Covered", bonus = 2, until = "used" }] }
outcomes.weak = "You run dry, or every gun turns to you."

[moves.had_worse]
name = "Had Worse"
playbook = "veteran"
text = "Once a session, spit, stand up and clear all your Vitality."
once = "session"
steps = [{ do = "adjust", number = "vitality", set = 0 }]

[moves.old_comrades]
name = "Old Comrades"
playbook = "veteran"
text = "Look for someone from the war in a new port, and say what you went through together."
stat = "rugged"
outcomes.miss = "They are here, and they remember it differently."
outcomes.weak = "They are here and glad to help, once you get them out of their own mess."
outcomes.strong = "They are here, well placed, and sure that they owe you."

# ---------------------------------------------------------------------------------------------------------
# Envoy

[playbooks.envoy]
name = "Envoy"
text = "You speak for a world, a house or a cause, whether or not it still exists."
numbers = { canny = 1, cool = 0, deep = 0, rugged = -1, suave = 2, cred = 4 }
moves = "demand_a_parley"
gear = ["weave", "seal", "knife"]
suggest.look = ["Court silks, mended by hand", "A severe grey suit and one priceless ring", "Borrowed clothes, unmistakable bearing"]
bonds = [
  "___ knows what I gave away at the treaty table.",
  "I will make a believer of ___.",
  "___ is the only one who tells me when I am wrong.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.word = "I kept my word when it hurt to"
lists.deeds.peace = "I ended a fight by talking"
lists.advancements.suave = { text = "Raise Suave by 1", steps = [{ do = "adjust", number = "suave", by = 1, strict = true }] }
lists.advancements.deep = { text = "Raise Deep by 1", steps = [{ do = "adjust", number = "deep", by = 1, strict = true }] }

[moves.demand_a_parley]
name = "Demand A Parley"
playbook = "envoy"
text = "Step into the open and say who you speak for."
stat = "suave"
outcomes.miss = "You would make a valuable hostage."
outcomes.weak = { text = "The guns fall silent, on one condition.", steps = [{ ask = "pick", key = "terms", who = "gm", label = "Their condition", options = { alone = "You come alone", unarmed = "Your friends give up their weapons", brief = "You have one minute" } }] }
outcomes.strong = { text = "The guns fall silent, and whoever is in charge hears you out.", steps = [{ do = "modifier", label = "They are listening", bonus = 1, moves = ["apply_leverage", "read_a_person"], until = "used" }] }

[moves.favors_owed]
name = "Favors Owed"
playbook = "envoy"
text = "Send word ahead to a civilized port. Spend 1 hold there for an invitation, a safe bed or an official who looks away."
stat = "suave"
counter = {}
outcomes.miss = "Your message is read by the wrong person."
outcomes.weak = { text = "One friend still answers.", steps = [{ do = "hold", by = 1 }] }
outcomes.strong = { text = "Your name still opens doors.", steps = [{ do = "hold", by = 3 }] }

[moves.rally]
name = "Rally"
playbook = "envoy"
text = "When all seems lost, remind the crew what it is for. Once a session."
stat = "suave"
once = "session"
outcomes.miss = "Someone says aloud what you have been afraid of."
outcomes.weak = { text = "Everyone heals 1 Vitality.", steps = [{ do = "adjust", to = "party", number = "vitality", by = -1 }] }
outcomes.strong = { text = "Everyone heals 1 Vitality and takes +1 forward.", steps = [{ do = "adjust", to = "party", number = "vitality", by = -1 }, { do = "modifier", to = "party", label = "Rallied", bonus = 1, until = "used" }] }

[moves.table_manners]
name = "Table Manners"
playbook = "envoy"
text = "Over a shared meal or drink, take +2 to Read A Person."
modifiers = [{ label = "Over a meal", bonus = 2, offered = true, moves = ["read_a_person"] }]

# ---------------------------------------------------------------------------------------------------------
# Tinker

[playbooks.tinker]
name = "Tinker"
text = "Machines make sense. You keep them running so that people can go on not making any."
numbers = { canny = 2, cool = 0, deep = 1, rugged = 0, suave = -1, cred = 2 }
moves = "jury_rig"
gear = ["cutter", "tools", "scanner", "jacket"]
suggest.look = ["Scorched coveralls, forty pockets", "Goggles up, no eyebrows", "Small, quick and trailed by drones"]
bonds = [
  "I built something for ___, and left out one detail.",
  "___ breaks everything I fix.",
  "___ found me in a scrapyard and asked no questions.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.apart = "I took apart something I should have left alone"
lists.deeds.misuse = "I solved a problem with the wrong tool"
lists.advancements.canny = { text = "Raise Canny by 1", steps = [{ do = "adjust", number = "canny", by = 1, strict = true }] }
lists.advancements.rugged = { text = "Raise Rugged by 1", steps = [{ do = "adjust", number = "rugged", by = 1, strict = true }] }

[moves.jury_rig]
name = "Jury-Rig"
playbook = "tinker"
text = "Patch something with whatever is in reach. On a hit it works again, and a vehicle sheds 1 harm, or 2 on a strong hit."
stat = "canny"
before = [{ ask = "pick", key = "target", label = "Vehicle", from = "sheets", only = "vehicle", count = [0, 1], none = "Something else" }]
outcomes.weak = { text = "It holds for now. Say what you robbed for parts.", steps = [{ do = "adjust", to = "target", number = "damage", by = -1 }] }
outcomes.strong = { text = "It may be better than it was.", steps = [{ do = "adjust", to = "target", number = "damage", by = -2 }] }

[moves.just_the_thing]
name = "Just The Thing"
playbook = "tinker"
text = "Spend an evening at your bench. Later, spend 1 hold to pull out a small gadget that suits the moment. It works once."
stat = "canny"
counter = {}
outcomes.miss = { text = "You finish one, and the GM decides what else it does.", steps = [{ do = "hold", by = 1 }] }
outcomes.weak = { text = "A good night’s work.", steps = [{ do = "hold", by = 2 }] }
outcomes.strong = { text = "You forget to sleep.", steps = [{ do = "hold", by = 3 }] }

[moves.machine_whisperer]
name = "Machine Whisperer"
playbook = "tinker"
text = "Put your ear to a machine and listen."
stat = "deep"
outcomes.weak = { text = "It tells you one thing.", steps = [{ ask = "pick", key = "questions", label = "Ask one", from = "machine_questions" }] }
outcomes.strong = { text = "It tells you two things.", steps = [{ ask = "pick", key = "questions", label = "Ask two", from = "machine_questions", count = 2 }] }

[lists.machine_questions]
last = "Who used you last, and for what?"
weak = "Where would you break?"
secret = "What can you do that your makers never meant?"
talk = "What else are you talking to?"

[moves.overcharge]
name = "Overcharge"
playbook = "tinker"
text = "Take the safeties off your weapon for +2 forward to Go In Blazing. The backlash costs you 1 harm, whatever your armor."
steps = [{ do = "modifier", label = "Overcharged", bonus = 2, moves = ["go_in_blazing"], until = "used" }, { do = "harm", amount = 1 }]

# ---------------------------------------------------------------------------------------------------------
# Rogue

[playbooks.rogue]
name = "Rogue"
text = "Wanted in nine systems, and welcome in most of their bars."
numbers = { canny = 0, cool = 2, deep = -1, rugged = 0, suave = 1, cred = 3 }
moves = "fast_talk"
gear = ["heavy_pistol", "papers", "weave"]
suggest.look = ["A long coat and a longer story", "Expensive boots, someone else’s name", "A forgettable face, on purpose"]
bonds = [
  "I owe ___ more than money.",
  "___ believes there is good in me.",
  "I once sold ___ out, and they do not know.",
]
steps = [{ ask = "pick", key = "move", label = "Choose one more move", from = "playbook_moves" }, { do = "learn", move = "move" }]
lists.deeds.lie = "I told a lie that made things worse"
lists.deeds.heart = "I gave up a profit to do the right thing"
lists.advancements.cool = { text = "Raise Cool by 1", steps = [{ do = "adjust", number = "cool", by = 1, strict = true }] }
lists.advancements.suave = { text = "Raise Suave by 1", steps = [{ do = "adjust", number = "suave", by = 1, strict = true }] }

[moves.fast_talk]
name = "Fast Talk"
playbook = "rogue"
text = "Walk in as if you belong, and keep talking."
stat = "suave"
outcomes.miss = "They play along until their friends arrive."
outcomes.weak = { text = "They buy it.", steps = [{ ask = "pick", key = "snag", label = "But choose one", options = { brief = "Only for a minute or two", escort = "They insist on coming with you", job = "They expect you to do the job you claimed" } }] }
outcomes.strong = "They buy it, and will defend the story to others."

[moves.long_odds]
name = "Long Odds"
playbook = "rogue"
text = "Stake 1 cred at a table where you should not be sitting."
stat = "cool"
costs = { cred = 1 }
outcomes.miss = "You lose the stake, and something you had no right to bet."
outcomes.weak = { text = "You leave with 2 cred and a sore loser.", steps = [{ do = "adjust", number = "cred", by = 2 }] }
outcomes.strong = { text = "You leave with 3 cred and a useful rumor.", steps = [{ do = "adjust", number = "cred", by = 3 }] }

[moves.back_door]
name = "Back Door"
playbook = "rogue"
text = "When you are cornered, point to the way out that you spotted on the way in."
stat = "cool"
outcomes.miss = "Someone is waiting on the other side."
outcomes.weak = "You are out, but say what or whom you left behind."
outcomes.strong = "You are out, with anyone who kept up."

[moves.under_the_table]
name = "Under The Table"
playbook = "rogue"
text = "When you open fire in the middle of a conversation, take +2 to Go In Blazing."
modifiers = [{ label = "Mid-sentence", bonus = 2, offered = true, moves = ["go_in_blazing"] }]

# ---------------------------------------------------------------------------------------------------------
# For groups that bring their own book

[playbooks.blank]
name = "Blank Playbook"
text = "Bring a playbook of your own: place the stats here, then add its moves and gear on the sheet."
numbers = { cred = 2 }
steps = [{ ask = "spread", key = "stats", label = "Stats, adding up to +2", total = 2 }]
lists.deeds.own = "I did one of my playbook’s deeds"
lists.advancements.stat_2 = { text = "Raise a stat from your book by 1", steps = [{ ask = "pick", key = "raised", label = "Stat", from = "stats" }, { do = "adjust", number = "raised", by = 1, strict = true }] }
lists.advancements.own = "Another advancement from your book: ___"

# ---------------------------------------------------------------------------------------------------------
# Ready-made characters

[ready_made.vex]
name = "Vex Marlow"
text = "A racer who left the circuit one step ahead of her creditors."
playbooks = "pilot"
texts = { pronouns = "she/her", look = "Grease-stained flight suit, easy grin" }
answers = { move = "seat_of_the_pants" }

[ready_made.oru]
name = "Oru Tessaly"
text = "A wandering adept, following a signal that nobody else can hear."
playbooks = "mystic"
texts = { pronouns = "they/them", look = "Shaved head, star-chart tattoos" }
answers = { move = "unseen_hand" }

[ready_made.brakka]
name = "Brakka Dunn"
text = "A sergeant from the losing side, who has found a new squad to keep alive."
playbooks = "veteran"
texts = { pronouns = "she/her", look = "A steel arm and a soft voice" }
answers = { move = "covering_fire" }

[ready_made.ilsabet]
name = "Ilsabet Corvane"
text = "The ambassador of a government in exile, rich in titles and short of ships."
playbooks = "envoy"
texts = { pronouns = "she/her", look = "Court silks, mended by hand" }
answers = { move = "favors_owed" }

[ready_made.pim]
name = "Pim Okonkwo-Nine"
text = "A dockyard prodigy who has never met a warranty he could not void."
playbooks = "tinker"
texts = { pronouns = "he/him", look = "Goggles up, no eyebrows" }
answers = { move = "just_the_thing" }

[ready_made.dace]
name = "Dace Halloran"
text = "A charming courier of goods that are best not described."
playbooks = "rogue"
texts = { pronouns = "he/him", look = "A long coat and a longer story" }
answers = { move = "long_odds" }

[moves.jury_rig_2]
name = "Jury-rig"
group = "House rules"
stat = "canny"
outcomes = {weak = "It holds, for now."}

# Agreed at our first evening.
');
INSERT INTO "sheets_ruleset" VALUES('2baeffe6b0badb88d3c458b3dc670d5e116ca563a8f9767e025234adc513d3a7',1,'24XX','24XX rules are CC BY Jason Tocci. The text was adapted for Tablekit, under Creative Commons Attribution 4.0.','format = 1
title = "24XX"
summary = "Lean science fiction for a crew that takes jobs. Roll your skill’s die and keep the highest; no hit points."
accent = "#12a5b8"
credits = [
  { text = "24XX rules are CC BY Jason Tocci. The text was adapted for Tablekit, under Creative Commons Attribution 4.0.", link = "https://creativecommons.org/licenses/by/4.0/" },
]

creation = [
  { ask = "pick", key = "bought", label = "Spend your ₡2 now, or keep it for later", from = "shop", count = [0, 2] },
  { do = "adjust", number = "credits", by = "-bought.price", strict = true },
  { do = "gear", item = "bought" },
]

rules = [
  { name = "Playing", text = "Say what your character does. The GM tells you if it cannot be done, if it takes a price or more steps, or if it carries a risk. Until you commit, you can change your aim or what you stake. Dice are only for avoiding a risk." },
  { name = "Rolling", text = "Roll one die for your skill: a d6 without a fitting one, and a d4 in its place when an injury or the situation hinders you. When the situation helps, add a d6. An ally who helps adds their own skill die and faces the risk with you. Only the highest die counts, and the higher it is the better." },
  { name = "When success is not enough", text = "Sometimes a success cannot give you what you were after: the shot lands, and bounces off. You still learn something useful, or gain an edge." },
  { name = "Load", text = "Carry whatever is reasonable. With two or more bulky items you may sometimes be hindered." },
  { name = "Defense", text = "You can give up an item to soften a hit: describe it breaking, and you are only hindered for a moment. A broken item does nothing until it is repaired." },
  { name = "Harm", text = "An injury needs time, a medic or both. When your character dies, make another and bring them in at once: getting you back in the game matters more than realism." },
  { name = "Advancement", text = "When a job is over, everyone raises one skill a step (none, d8, d10, d12) and earns d6 credits (₡)." },
  { name = "Skills", text = "Take skills from the list or invent your own. Someone who starts with broad skills should have fewer of them, or less useful ones." },
  { name = "Credits and gear", text = "You start with a comm and ₡2. An item or an upgrade is usually ₡1. Small things, such as a meal or a knife, are free if you have time to fetch them." },
  { name = "Starships", text = "A starship comes with a basic form of each function, and an upgrade costs ₡10. In an emergency, each player chooses a function to run or to help with." },
  { name = "Running the game: people", text = "Give other characters behaviours, risks and obstacles instead of skill dice. Pass the spotlight around so that everyone gets their moment, and pose dilemmas to which you have no answer yourself." },
  { name = "Running the game: safety and pace", text = "Lead the group in agreeing on lines that play will not cross. Pause, skip ahead or rewind and redo a scene, for pace or for safety, and ask the players to do the same." },
  { name = "Running the game: rulings", text = "Where the rules are silent, make a ruling and go on. At a break, change any that the group did not like." },
  { name = "Running the game: pay", text = "A dangerous job should pay enough extra to cover ₡1 to ₡3 of expenses: medics, broken gear, passing up bad work, and the dry spells between jobs." },
]

# ---------------------------------------------------------------------------------------------------------
# Sheets

[sheets.character]
name = "Character"
stats_name = "Skills"
ladder = [6, 8, 10, 12]
invent = true
tracks = { credits = { name = "Credits", start = 2 } }
flags = { dead = { name = "Dead", out_of_play = true, replace = true } }
names = [
  "Abara", "Brandt", "Castellan", "Duarte", "Eskola", "Farouk", "Grieve", "Hoshino", "Imani", "Jovic",
  "Kealoha", "Lindqvist", "Mbeki", "Novak", "Ortega", "Pak", "Rahal", "Solano", "Vance", "Yun",
]

[sheets.character.stats]
climbing = "Climbing"
connections = "Connections"
deception = "Deception"
electronics = "Electronics"
engines = "Engines"
explosives = "Explosives"
hacking = "Hacking"
hand_to_hand = "Hand-to-hand"
intimidation = "Intimidation"
labor = "Labor"
medicine = "Medicine"
persuasion = "Persuasion"
piloting = "Piloting"
reading_people = "Reading People"
running = "Running"
shooting = "Shooting"
spacewalking = "Spacewalking"
stealth = "Stealth"
telekinesis = "Telekinesis"
telepathy = "Telepathy"
tracking = "Tracking"

[sheets.character.texts]
pronouns = "Pronouns"
notes = { name = "Notes", long = true, private = true }
nickname = { name = "Nickname", suggest = [
  "Airlock", "Biscuit", "Cinder", "Deuce", "Echo", "Flinch", "Glitch", "Halo", "Inkblot", "Jumper",
  "Kite", "Lullaby", "Moth", "Needles", "Overtime", "Patch", "Rivet", "Static", "Tuesday", "Whisper",
] }
demeanor = { name = "Demeanor", suggest = [
  "Absent", "Breezy", "Cagey", "Courtly", "Deadpan", "Eager", "Fidgety", "Gloomy", "Gruff", "Haughty",
  "Impish", "Jumpy", "Kindly", "Loud", "Mild", "Nosy", "Patient", "Smug", "Tired", "Watchful",
] }

[sheets.character.conditions]
name = "Injuries and hindrances"
kinds.injury = { label = "Injury", swap = 4, offered = true }
kinds.hindrance = { label = "Hindrance", swap = 4, offered = true }

[sheets.character.gear]
fields = { quantity = "Quantity", uses = "Breaks left", capacity = "Breaks when whole", tags = "Tags, such as bulky", notes = "Notes and upgrades" }
start = ["comm"]
uses = 1
spent = "Broken"
renew = "Repair"
currency = "₡"

[sheets.character.gear.load]
tag = "bulky"
most = 1
warning = "You carry more than one bulky item, which may hinder you."
modifier = { label = "Heavy load", swap = 4, offered = true }

[sheets.character.gear.items]
vest = { name = "Vest", price = 1, notes = "Breaks once for defense." }
battle_armor = { name = "Battle armor", price = 2, uses = 3, tags = ["bulky"] }
hardsuit = { name = "Hardsuit", price = 3, uses = 3, tags = ["bulky"], notes = "Vacuum-rated, with mag boots." }
pistol = { name = "Pistol", price = 1 }
rifle = { name = "Rifle", price = 1, tags = ["bulky"] }
shotgun = { name = "Shotgun", price = 1, tags = ["bulky"] }
stun_baton = { name = "Stun baton", price = 1 }
tranq_gun = { name = "Tranq gun", price = 1 }
grenades = { name = "Grenades", price = 1, quantity = 4, notes = "Four, in any mix of fragmentation, flashbang, smoke and EMP." }
flamethrower = { name = "Flamethrower", price = 1, tags = ["bulky"] }
jetpack = { name = "Low-G jetpack", price = 1 }
med_scanner = { name = "Med scanner", price = 1 }
drone = { name = "Mini drone", price = 1 }
repair_tools = { name = "Repair tools", price = 1 }
survey_pack = { name = "Survey pack", price = 1, tags = ["bulky"], notes = "Climbing gear, a flare gun and a tent." }
cyber_ear = { name = "Cyber-ear", price = 1, notes = "Upgrades: echolocation, vocal stress detector." }
cyber_eye = { name = "Cyber-eye", price = 1, notes = "Upgrades: infrared, telescopic, x-ray." }
cyber_limb = { name = "Cyber-limb", price = 1, notes = "Upgrades: fast, strong, compartments, an implanted tool or weapon." }
cranial_jack = { name = "Cranial jack", price = 1, notes = "Upgrades: sensory data backup, a skill increase." }
nanobots = { name = "Healing nanobots", price = 1 }
toxin_filter = { name = "Toxin filter", price = 1 }
voice_mimic = { name = "Voice mimic", price = 1 }
comm = { name = "Comm", notes = "A smartphone." }
wardrobe = { name = "Disguise wardrobe", notes = "An outfit for nearly anyone." }
sword = { name = "Sword" }
firearm = { name = "Firearm" }
cyber_arm = { name = "Cyber-arm" }
psychout = { name = "Bottle of PsychOut", notes = "Strengthens your powers, and is addictive." }
medkit = { name = "Medkit" }
surgery_tools = { name = "Cyber-surgery tools", tags = ["bulky"] }
climbing_gear = { name = "Climbing gear" }
goggles = { name = "Night vision goggles" }
computer = { name = "Custom computer", tags = ["bulky"] }
cyber_body = { name = "Cyber-body", uses = 0, notes = "Ready for upgrades." }
synth_skin = { name = "Synth skin", notes = "You pass for human." }
case = { name = "Case", tags = ["harmless"], notes = "Breaks for defense without hindering you." }

[sheets.npc]
name = "NPC"
run_by = "gm"
flags = { gone = { name = "Out of the story", out_of_play = true } }

[sheets.npc.texts]
behaviours = { name = "Behaviours", private = true }
risks = { name = "Risks", private = true }
obstacles = { name = "Obstacles", private = true }
notes = { name = "Notes", long = true, private = true }

[sheets.ship]
name = "Starship"
run_by = "party"
texts = { notes = { name = "Notes", long = true } }
flags = { gone = { name = "Lost", out_of_play = true } }
names = [
  "Afterthought", "Bad Penny", "Cormorant", "Dog Star", "Errand", "Fair Warning", "Gadfly", "Halcyon", "Iron Kite",
  "Jackdaw", "Last Call", "Long Odds", "Mayfly", "Night Market", "Overdue", "Pilgrim", "Second Wind", "Tin Halo",
  "Undertow", "Vesper",
]

[sheets.ship.gear]
name = "Functions"
fields = { notes = "Notes" }
start = ["comms", "crafts", "drive", "equipment", "hull", "sensors", "weapons"]
spent = "Broken"
renew = "Repair"
currency = "₡"

[sheets.ship.gear.items]
comms = { name = "Comms" }
crafts = { name = "Crafts", notes = "An escape pod." }
drive = { name = "Drive", notes = "FTL jumps, and sublight speeds." }
equipment = { name = "Equipment", notes = "Vac suits for the crew." }
hull = { name = "Hull armor", uses = 1, notes = "Breaks for defense, harming nobody." }
sensors = { name = "Sensors" }
weapons = { name = "Weapons", notes = "Deflector turrets." }
eavesdropper = { name = "Comms: eavesdropper", price = 10 }
jammer = { name = "Comms: jammer", price = 10 }
tachyon = { name = "Comms: tachyon burst", price = 10, notes = "No lag within a system." }
fighter = { name = "Crafts: fighter", price = 10 }
shuttle = { name = "Crafts: shuttle", price = 10, notes = "Reentry-rated." }
jumps = { name = "Drive: longer jumps", price = 10 }
speed = { name = "Drive: faster speed", price = 10 }
agility = { name = "Drive: greater agility", price = 10 }
armory = { name = "Equipment: armory", price = 10 }
loader = { name = "Equipment: heavy loader", price = 10 }
mining = { name = "Equipment: mining gear", price = 10 }
tow = { name = "Equipment: tow cable", price = 10 }
reentry = { name = "Hull armor: reentry-rated", price = 10 }
sun = { name = "Hull armor: sun shielding", price = 10 }
deep_space = { name = "Sensors: deep-space", price = 10 }
life_signs = { name = "Sensors: life-sign scan", price = 10 }
survey = { name = "Sensors: planetary survey", price = 10 }
tactical = { name = "Sensors: tactical vessel scan", price = 10 }
cutter = { name = "Weapons: laser cutter", price = 10 }
turret = { name = "Weapons: military-grade turret", price = 10 }
torpedoes = { name = "Weapons: torpedoes", price = 10 }

# ---------------------------------------------------------------------------------------------------------
# Rolls

[rolls.skill]
dice = "stat"
keep = 1
tiers = [
  { key = "disaster", name = "Disaster", tone = "bad" },
  { key = "setback", name = "Setback", from = 3, tone = "mixed" },
  { key = "success", name = "Success", from = 5, tone = "good" },
]

[rolls.luck]
dice = "d6"
least = 0
most = 0
tiers = [
  { key = "trouble", name = "Trouble", tone = "bad" },
  { key = "signs", name = "Signs of trouble", from = 3, tone = "mixed" },
  { key = "clear", name = "All clear", from = 5, tone = "good" },
]

[rolls.work]
dice = "d6"
least = 0
most = 0
tiers = [
  { key = "none", name = "No job", tone = "bad" },
  { key = "odd", name = "An odd job", from = 3, tone = "mixed" },
  { key = "two", name = "Two jobs", from = 5, tone = "good" },
]

[rolls.pay]
dice = "d6"
tiers = [{ key = "paid", name = "Paid", tone = "good" }]

[rolls.d20]
dice = "d20"
tiers = [{ key = "drawn", name = "Drawn", tone = "good" }]

# ---------------------------------------------------------------------------------------------------------
# Facing a risk

# Tapping a skill opens the move with this key.
[moves.roll_a_stat]
name = "Skill Roll"
group = "Facing a risk"
text = "Roll only to avoid a risk. The highest die counts."
stat = "stat"
before = [
  { ask = "pick", key = "stat", label = "Skill", from = "stats", having = "it", count = [0, 1], none = "No skill" },
  { ask = "text", key = "risk", label = "The risk", optional = true, correctable = true },
  { ask = "toggle", key = "death", label = "Risking death", correctable = true },
]
modifiers = [
  { label = "Hindered", swap = 4, offered = true },
  { label = "Helped", die = 6, offered = true, moves = ["roll_a_stat"] },
]
outcomes.success = "You avoid the risk, and the higher the die, the better it goes. If what you wanted cannot be had, you learn something useful or gain an edge."

[moves.roll_a_stat.outcomes.setback]
text = "Part of the risk lands, or you get only part of what you wanted."
steps = [{ when = "death", do = "offer", to = "rollers", moves = ["defend", "confirm_injury"], label = "An injury, unless something breaks" }]

[moves.roll_a_stat.outcomes.disaster]
text = "The whole risk lands."
steps = [
  { when = "death", do = "offer", to = "rollers", moves = ["defend", "confirm_death"], label = "Death, unless something breaks" },
  { ask = "pick", key = "anyway", who = "gm", label = "Does the action still succeed?", options = { yes = "It succeeds", no = "It fails" } },
]

[moves.join_in]
name = "Help"
group = "Facing a risk"
text = "Add your own skill die to an ally’s roll before it falls. You share the result, and the risk."
reacts = "before"
stat = "stat"
before = [{ ask = "pick", key = "stat", label = "Skill", from = "stats", having = "it", count = [0, 1], none = "No skill" }]
steps = [{ do = "amend", label = "Ally", lend = true }, { say = "Adds a d{die} to {target}’s roll, and shares the risk." }]

[moves.defend]
name = "Break An Item"
group = "Facing a risk"
text = "Let an item take the hit, and describe it breaking. Even a lethal hit then only hinders you for a moment."
before = [
  { ask = "pick", key = "item", label = "Item", from = "gear", having = "it.uses" },
  { ask = "text", key = "how", label = "How it breaks", optional = true },
  { when = "not item.tag.harmless", ask = "text", key = "hindrance", label = "The brief hindrance", default = "Rattled" },
]
steps = [{ do = "use", gear = "item" }, { when = "hindrance", do = "modifier", kind = "hindrance", label = "{hindrance}" }]

[moves.confirm_injury]
name = "Confirm The Injury"
card = "Is injured"
group = "Facing a risk"
text = "A setback with death at stake injures. The GM confirms it, once the player has had the chance to defend."
listed = false
gm = true
before = [{ ask = "text", key = "injury", label = "The injury", default = "Wounded" }]
steps = [{ do = "modifier", kind = "injury", label = "{injury}" }]

[moves.confirm_death]
name = "Confirm The Death"
card = "Dies"
group = "Facing a risk"
text = "A disaster with death at stake kills. The GM confirms it, once the player has had the chance to defend."
listed = false
gm = true
steps = [{ do = "flag", flag = "dead" }]

[moves.break_the_hull]
name = "Break The Hull Armor"
group = "Facing a risk"
text = "The hull armor takes the hit, and nobody is hurt. It does nothing more until it is repaired."
sheets = "ship"
before = [{ ask = "pick", key = "item", label = "Function", from = "gear", having = "it.uses" }]
steps = [{ do = "use", gear = "item" }]

# ---------------------------------------------------------------------------------------------------------
# Between jobs

[moves.find_a_job]
name = "Find A Job"
group = "Between jobs"
text = "Ask around for work. For ₡1 you can throw the result away and roll again."
sheets = ["character", "table"]
roll = "work"
sealed = true
costs = { credits = "again" }
replaces = "again"
outcomes.none = "There is no work going, unless you put yourself in someone’s debt."
outcomes.odd = "There is a job, though something about it feels wrong."
outcomes.two = "There are two jobs, and you can take your pick."
steps = [
  { when = "actor.character", do = "offer", moves = "find_a_job", label = "Pay ₡1 to roll again", given = { again = 1 }, optional = true },
  { when = "actor.table", do = "offer", to = "party", moves = "find_a_job", label = "Pay ₡1 to roll again", given = { again = 1 }, optional = true },
]

[moves.buy_gear]
name = "Buy Gear"
group = "Between jobs"
text = "Most things cost ₡1. Anything cheaper is not worth counting: just add it to your gear."
before = [{ ask = "pick", key = "item", label = "Item", from = "shop" }]
costs = { credits = "item.price" }
steps = [{ do = "gear", item = "item" }]

[moves.buy_something_else]
name = "Buy An Upgrade Or Oddity"
group = "Between jobs"
text = "An upgrade to your cybernetics, or anything else that is not on the list."
before = [{ ask = "text", key = "what", label = "What you buy" }, { ask = "number", key = "price", label = "Credits", default = 1 }]
costs = { credits = "price" }
steps = [{ do = "gear", name = "{what}" }]

[moves.upgrade_the_ship]
name = "Upgrade The Starship"
group = "Between jobs"
text = "An upgrade costs ₡10. To split the bill, have the others give you their share first."
before = [
  { ask = "pick", key = "ship", label = "Starship", from = "sheets", only = "ship" },
  { ask = "pick", key = "item", label = "Upgrade", from = "shop", only = "ship" },
]
costs = { credits = "item.price" }
steps = [{ do = "gear", to = "ship", item = "item" }]

[moves.give_credits]
name = "Give Credits"
short = "Credits"
group = "Between jobs"
sheets = ["character", "table"]
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets", only = "character" },
  { ask = "number", key = "amount", label = "Credits", min = 1 },
]
costs = { credits = "amount" }
steps = [{ do = "adjust", to = "target", number = "credits", by = "amount" }]

[moves.get_paid]
name = "Learn And Get Paid"
group = "Between jobs"
text = "The job is over. Raise one skill a step, and roll a d6 for your credits."
listed = false
advancement = true
roll = "pay"
sealed = true
before = [
  { ask = "pick", key = "skill", label = "Skill to raise", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "skill", by = 1, strict = true },
]
steps = [{ say = "The job pays ₡{total}." }, { do = "adjust", number = "credits", by = "total" }]

# ---------------------------------------------------------------------------------------------------------
# The GM''s moves

[moves.test_luck]
name = "Test For Bad Luck"
group = "GM moves"
text = "Find out whether the ammunition runs dry, or the guards come round the corner."
sheets = "table"
roll = "luck"
sealed = true
outcomes.trouble = "Trouble is here."
outcomes.signs = "Trouble is on its way, and it shows."
outcomes.clear = "Luck holds."

[moves.end_the_job]
name = "End The Job"
group = "GM moves"
text = "Every living character raises a skill and rolls for credits."
sheets = "table"
steps = [{ do = "offer", to = "party", moves = "get_paid", label = "The job is done", binding = true }]

[moves.draw_a_contact]
name = "Roll A Contact"
group = "GM moves"
text = "For when you need a contact, a client, a rival or a target."
sheets = "table"
roll = "d20"
sealed = true

[[moves.draw_a_contact.steps]]
say = [
  "Almanac, a retired navigator who sells routes by the jump",
  "Auntie Voss, who runs a noodle stall and half the docks",
  "Bellwether, an insurance adjuster with a private gunship",
  "Candle, a soft-spoken arsonist trying to go straight",
  "Deacon Ro, an android preacher who hears confessions, and records them",
  "Dividend, a bored heir who funds crimes for the stories",
  "Fathom, a salvage diver who never takes off her suit",
  "Gauze, a back-room surgeon with excellent references",
  "Halfpenny, a child courier who knows every air duct",
  "Inspector Oyelaran, honest, exhausted and out of options",
  "Juniper, a botanist with one very illegal plant",
  "Knuckle Sam, a debt collector who hates his job",
  "Lacuna, who can make any record disappear, slowly",
  "Marrow, a cybernetics dealer who asks no questions about origins",
  "The Notary, two identical people who finish each other’s contracts",
  "Okapi, a pilot who lost her licence and kept the ship",
  "Quorum, a union organizer with a price on his head",
  "Saint Elmo, a faded singer who spies for three governments",
  "Tally, a casino’s accounting system, looking to escape",
  "Wick, a prospector who has found something and cannot say what",
]

# ---------------------------------------------------------------------------------------------------------
# Specialties

[playbooks.face]
name = "Face"
group = "Specialty"
text = "Reading People d8 and Deception d8, with a wardrobe full of disguises."
numbers = { reading_people = 1, deception = 1 }
gear = "wardrobe"

[playbooks.muscle]
name = "Muscle"
group = "Specialty"
text = "Intimidation d8, and Hand-to-hand or Shooting at d8, with a sword, a firearm or a cyber-arm."
numbers = { intimidation = 1 }
steps = [
  { ask = "pick", key = "fighting", label = "You fight with", from = "stats", only = ["hand_to_hand", "shooting"] },
  { do = "adjust", number = "fighting", by = 1 },
  { ask = "pick", key = "weapon", label = "You carry", options = { sword = "A sword", firearm = "A firearm", cyber_arm = "A cyber-arm" } },
  { do = "gear", item = "weapon" },
]

[playbooks.psychic]
name = "Psychic"
group = "Specialty"
text = "Telepathy, which senses surface thoughts, and Telekinesis, as strong as your arms: both at d8, or one at d10. With a bottle of PsychOut."
gear = "psychout"

[[playbooks.psychic.steps]]
ask = "pick"
key = "powers"
label = "Your powers"
options.both = { text = "Both at d8", steps = [{ do = "adjust", number = "telepathy", by = 1 }, { do = "adjust", number = "telekinesis", by = 1 }] }
options.telepathy = { text = "Telepathy d10", steps = [{ do = "adjust", number = "telepathy", by = 2 }] }
options.telekinesis = { text = "Telekinesis d10", steps = [{ do = "adjust", number = "telekinesis", by = 2 }] }

[playbooks.medic]
name = "Medic"
group = "Specialty"
text = "Medicine d8 and Electronics d8, with a medkit and bulky cyber-surgery tools."
numbers = { medicine = 1, electronics = 1 }
gear = ["medkit", "surgery_tools"]

[playbooks.sneak]
name = "Sneak"
group = "Specialty"
text = "Climbing d8 and Stealth d8, with climbing gear and night vision goggles."
numbers = { climbing = 1, stealth = 1 }
gear = ["climbing_gear", "goggles"]

[playbooks.tech]
name = "Tech"
group = "Specialty"
text = "Hacking d8 and Electronics d8, with repair tools and a bulky custom computer."
numbers = { hacking = 1, electronics = 1 }
gear = ["repair_tools", "computer"]

# ---------------------------------------------------------------------------------------------------------
# Origins

[playbooks.alien]
name = "Alien"
group = "Origin"
text = "Make up two traits: wings, say, or six limbs, natural camouflage or an electric current."
steps = [
  { ask = "text", key = "first", label = "First trait" },
  { ask = "text", key = "second", label = "Second trait" },
  { do = "gear", name = "Trait: {first}", uses = 0 },
  { do = "gear", name = "Trait: {second}", uses = 0 },
]

[playbooks.android]
name = "Android"
group = "Origin"
text = "A cyber-body that takes upgrades, in synth skin or a case, and one skill increase."
gear = "cyber_body"
steps = [
  { ask = "pick", key = "shell", label = "Your outside", options = { synth_skin = "Synth skin, which looks human", case = "A case, which breaks harmlessly for defense" } },
  { do = "gear", item = "shell" },
  { ask = "pick", key = "first", label = "Skill increase", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "first", by = 1, strict = true },
]

[playbooks.human]
name = "Human"
group = "Origin"
text = "Three skill increases, in new skills or ones that you have: none, d8, d10, d12."
steps = [
  { ask = "pick", key = "first", label = "First skill increase", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "first", by = 1, strict = true },
  { ask = "pick", key = "second", label = "Second skill increase", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "second", by = 1, strict = true },
  { ask = "pick", key = "third", label = "Third skill increase", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "third", by = 1, strict = true },
]

# ---------------------------------------------------------------------------------------------------------
# Ready-made characters

[ready_made.rook]
name = "Rook Duarte"
text = "A bouncer who would rather not, but will."
playbooks = ["muscle", "human"]
texts = { pronouns = "she/her", nickname = "Overtime", demeanor = "Patient" }
answers = { fighting = "shooting", weapon = "firearm", first = "shooting", second = "hand_to_hand", third = "running", bought = "character:vest" }

[ready_made.sable]
name = "Sable Yun"
text = "Has been eleven different people this year."
playbooks = ["face", "human"]
texts = { pronouns = "he/him", nickname = "Tuesday", demeanor = "Breezy" }
answers = { first = "deception", second = "persuasion", third = "piloting", bought = "character:vest" }

[ready_made.unit]
name = "Unit Fennel"
text = "A maintenance android who has decided which doors need maintaining."
playbooks = ["tech", "android"]
texts = { pronouns = "it/its", nickname = "Patch", demeanor = "Nosy" }
answers = { shell = "case", first = "hacking", bought = "character:drone" }

[ready_made.issik]
name = "Issik"
text = "Far from home, and usually on the ceiling."
playbooks = ["sneak", "alien"]
texts = { pronouns = "they/them", nickname = "Moth", demeanor = "Watchful" }
answers = { first = "gliding membranes", second = "skin that matches the wall", bought = "character:tranq_gun" }
');
INSERT INTO "sheets_ruleset" VALUES('05e28c5b1fe3e632a24aa12d4308f0abaa8c05fca5745d9d5a7e949c116e446f',1,'24XX','24XX rules are CC BY Jason Tocci. The text was adapted for Tablekit, under Creative Commons Attribution 4.0.','format = 1
title = "24XX"
summary = "Lean science fiction for a crew that takes jobs. Roll your skill’s die and keep the highest; no hit points."
accent = "#12a5b8"
credits = [
  { text = "24XX rules are CC BY Jason Tocci. The text was adapted for Tablekit, under Creative Commons Attribution 4.0.", link = "https://creativecommons.org/licenses/by/4.0/" },
]

creation = [
  { ask = "pick", key = "bought", label = "Spend your ₡2 now, or keep it for later", from = "shop", count = [0, 2] },
  { do = "adjust", number = "credits", by = "-bought.price", strict = true },
  { do = "gear", item = "bought" },
]

rules = [
  { name = "Playing", text = "Say what your character does. The GM tells you if it cannot be done, if it takes a price or more steps, or if it carries a risk. Until you commit, you can change your aim or what you stake. Dice are only for avoiding a risk." },
  { name = "Rolling", text = "Roll one die for your skill: a d6 without a fitting one, and a d4 in its place when an injury or the situation hinders you. When the situation helps, add a d6. An ally who helps adds their own skill die and faces the risk with you. Only the highest die counts, and the higher it is the better." },
  { name = "When success is not enough", text = "Sometimes a success cannot give you what you were after: the shot lands, and bounces off. You still learn something useful, or gain an edge." },
  { name = "Load", text = "Carry whatever is reasonable. With two or more bulky items you may sometimes be hindered." },
  { name = "Defense", text = "You can give up an item to soften a hit: describe it breaking, and you are only hindered for a moment. A broken item does nothing until it is repaired." },
  { name = "Harm", text = "An injury needs time, a medic or both. When your character dies, make another and bring them in at once: getting you back in the game matters more than realism." },
  { name = "Advancement", text = "When a job is over, everyone raises one skill a step (none, d8, d10, d12) and earns d6 credits (₡)." },
  { name = "Skills", text = "Take skills from the list or invent your own. Someone who starts with broad skills should have fewer of them, or less useful ones." },
  { name = "Credits and gear", text = "You start with a comm and ₡2. An item or an upgrade is usually ₡1. Small things, such as a meal or a knife, are free if you have time to fetch them." },
  { name = "Starships", text = "A starship comes with a basic form of each function, and an upgrade costs ₡10. In an emergency, each player chooses a function to run or to help with." },
  { name = "Running the game: people", text = "Give other characters behaviours, risks and obstacles instead of skill dice. Pass the spotlight around so that everyone gets their moment, and pose dilemmas to which you have no answer yourself." },
  { name = "Running the game: safety and pace", text = "Lead the group in agreeing on lines that play will not cross. Pause, skip ahead or rewind and redo a scene, for pace or for safety, and ask the players to do the same." },
  { name = "Running the game: rulings", text = "Where the rules are silent, make a ruling and go on. At a break, change any that the group did not like." },
  { name = "Running the game: pay", text = "A dangerous job should pay enough extra to cover ₡1 to ₡3 of expenses: medics, broken gear, passing up bad work, and the dry spells between jobs." },
]

# ---------------------------------------------------------------------------------------------------------
# Sheets

[sheets.character]
name = "Character"
stats_name = "Skills"
ladder = [6, 8, 10, 12]
invent = true
tracks = { credits = { name = "Credits", start = 3 } }
flags = { dead = { name = "Dead", out_of_play = true, replace = true } }
names = [
  "Abara", "Brandt", "Castellan", "Duarte", "Eskola", "Farouk", "Grieve", "Hoshino", "Imani", "Jovic",
  "Kealoha", "Lindqvist", "Mbeki", "Novak", "Ortega", "Pak", "Rahal", "Solano", "Vance", "Yun",
]

[sheets.character.stats]
climbing = "Climbing"
connections = "Connections"
deception = "Deception"
electronics = "Electronics"
engines = "Engines"
explosives = "Explosives"
hacking = "Hacking"
hand_to_hand = "Hand-to-hand"
intimidation = "Intimidation"
labor = "Hauling"
medicine = "Medicine"
persuasion = "Persuasion"
piloting = "Piloting"
reading_people = "Reading People"
running = "Running"
shooting = "Shooting"
spacewalking = "Spacewalking"
stealth = "Stealth"
telekinesis = "Telekinesis"
telepathy = "Telepathy"
tracking = "Tracking"

[sheets.character.texts]
pronouns = "Pronouns"
notes = { name = "Notes", long = true, private = true }
nickname = { name = "Nickname", suggest = [
  "Airlock", "Biscuit", "Cinder", "Deuce", "Echo", "Flinch", "Glitch", "Halo", "Inkblot", "Jumper",
  "Kite", "Lullaby", "Moth", "Needles", "Overtime", "Patch", "Rivet", "Static", "Tuesday", "Whisper",
] }
demeanor = { name = "Demeanor", suggest = [
  "Absent", "Breezy", "Cagey", "Courtly", "Deadpan", "Eager", "Fidgety", "Gloomy", "Gruff", "Haughty",
  "Impish", "Jumpy", "Kindly", "Loud", "Mild", "Nosy", "Patient", "Smug", "Tired", "Watchful",
] }

[sheets.character.conditions]
name = "Injuries and hindrances"
kinds.injury = { label = "Injury", swap = 4, offered = true }
kinds.hindrance = { label = "Hindrance", swap = 4, offered = true }

[sheets.character.gear]
fields = { quantity = "Quantity", uses = "Breaks left", capacity = "Breaks when whole", tags = "Tags, such as bulky", notes = "Notes and upgrades" }
start = ["comm"]
uses = 1
spent = "Broken"
renew = "Repair"
currency = "₡"

[sheets.character.gear.load]
tag = "bulky"
most = 1
warning = "You carry more than one bulky item, which may hinder you."
modifier = { label = "Heavy load", swap = 4, offered = true }

[sheets.character.gear.items]
vest = { name = "Vest", price = 1, notes = "Breaks once for defense." }
battle_armor = { name = "Battle armor", price = 2, uses = 3, tags = ["bulky"] }
hardsuit = { name = "Hardsuit", price = 3, uses = 3, tags = ["bulky"], notes = "Vacuum-rated, with mag boots." }
pistol = { name = "Pistol", price = 1 }
rifle = { name = "Rifle", price = 1, tags = ["bulky"] }
shotgun = { name = "Shotgun", price = 1, tags = ["bulky"] }
stun_baton = { name = "Stun baton", price = 1 }
tranq_gun = { name = "Tranq gun", price = 1 }
grenades = { name = "Grenades", price = 1, quantity = 4, notes = "Four, in any mix of fragmentation, flashbang, smoke and EMP." }
flamethrower = { name = "Flamethrower", price = 1, tags = ["bulky"] }
jetpack = { name = "Low-G jetpack", price = 1 }
med_scanner = { name = "Med scanner", price = 1 }
drone = { name = "Mini drone", price = 1 }
repair_tools = { name = "Repair tools", price = 1 }
survey_pack = { name = "Survey pack", price = 1, tags = ["bulky"], notes = "Climbing gear, a flare gun and a tent." }
cyber_ear = { name = "Cyber-ear", price = 1, notes = "Upgrades: echolocation, vocal stress detector." }
cyber_eye = { name = "Cyber-eye", price = 1, notes = "Upgrades: infrared, telescopic, x-ray." }
cyber_limb = { name = "Cyber-limb", price = 1, notes = "Upgrades: fast, strong, compartments, an implanted tool or weapon." }
cranial_jack = { name = "Cranial jack", price = 1, notes = "Upgrades: sensory data backup, a skill increase." }
nanobots = { name = "Healing nanobots", price = 1 }
toxin_filter = { name = "Toxin filter", price = 1 }
voice_mimic = { name = "Voice mimic", price = 1 }
comm = { name = "Comm", notes = "A smartphone." }
wardrobe = { name = "Disguise wardrobe", notes = "An outfit for nearly anyone." }
sword = { name = "Sword" }
firearm = { name = "Firearm" }
cyber_arm = { name = "Cyber-arm" }
psychout = { name = "Bottle of PsychOut", notes = "Strengthens your powers, and is addictive." }
medkit = { name = "Medkit" }
surgery_tools = { name = "Cyber-surgery tools", tags = ["bulky"] }
climbing_gear = { name = "Climbing gear" }
goggles = { name = "Night vision goggles" }
computer = { name = "Custom computer", tags = ["bulky"] }
cyber_body = { name = "Cyber-body", uses = 0, notes = "Ready for upgrades." }
synth_skin = { name = "Synth skin", notes = "You pass for human." }
case = { name = "Case", tags = ["harmless"], notes = "Breaks for defense without hindering you." }

[sheets.npc]
name = "NPC"
run_by = "gm"
flags = { gone = { name = "Out of the story", out_of_play = true } }

[sheets.npc.texts]
behaviours = { name = "Behaviours", private = true }
risks = { name = "Risks", private = true }
obstacles = { name = "Obstacles", private = true }
notes = { name = "Notes", long = true, private = true }

[sheets.ship]
name = "Starship"
run_by = "party"
texts = { notes = { name = "Notes", long = true } }
flags = { gone = { name = "Lost", out_of_play = true } }
names = [
  "Afterthought", "Bad Penny", "Cormorant", "Dog Star", "Errand", "Fair Warning", "Gadfly", "Halcyon", "Iron Kite",
  "Jackdaw", "Last Call", "Long Odds", "Mayfly", "Night Market", "Overdue", "Pilgrim", "Second Wind", "Tin Halo",
  "Undertow", "Vesper",
]

[sheets.ship.gear]
name = "Functions"
fields = { notes = "Notes" }
start = ["comms", "crafts", "drive", "equipment", "hull", "sensors", "weapons"]
spent = "Broken"
renew = "Repair"
currency = "₡"

[sheets.ship.gear.items]
comms = { name = "Comms" }
crafts = { name = "Crafts", notes = "An escape pod." }
drive = { name = "Drive", notes = "FTL jumps, and sublight speeds." }
equipment = { name = "Equipment", notes = "Vac suits for the crew." }
hull = { name = "Hull armor", uses = 1, notes = "Breaks for defense, harming nobody." }
sensors = { name = "Sensors" }
weapons = { name = "Weapons", notes = "Deflector turrets." }
eavesdropper = { name = "Comms: eavesdropper", price = 10 }
jammer = { name = "Comms: jammer", price = 10 }
tachyon = { name = "Comms: tachyon burst", price = 10, notes = "No lag within a system." }
fighter = { name = "Crafts: fighter", price = 10 }
shuttle = { name = "Crafts: shuttle", price = 10, notes = "Reentry-rated." }
jumps = { name = "Drive: longer jumps", price = 10 }
speed = { name = "Drive: faster speed", price = 10 }
agility = { name = "Drive: greater agility", price = 10 }
armory = { name = "Equipment: armory", price = 10 }
loader = { name = "Equipment: heavy loader", price = 10 }
mining = { name = "Equipment: mining gear", price = 10 }
tow = { name = "Equipment: tow cable", price = 10 }
reentry = { name = "Hull armor: reentry-rated", price = 10 }
sun = { name = "Hull armor: sun shielding", price = 10 }
deep_space = { name = "Sensors: deep-space", price = 10 }
life_signs = { name = "Sensors: life-sign scan", price = 10 }
survey = { name = "Sensors: planetary survey", price = 10 }
tactical = { name = "Sensors: tactical vessel scan", price = 10 }
cutter = { name = "Weapons: laser cutter", price = 10 }
turret = { name = "Weapons: military-grade turret", price = 10 }
torpedoes = { name = "Weapons: torpedoes", price = 10 }

# ---------------------------------------------------------------------------------------------------------
# Rolls

[rolls.skill]
dice = "stat"
keep = 1
tiers = [
  { key = "disaster", name = "Disaster", tone = "bad" },
  { key = "setback", name = "Setback", from = 3, tone = "mixed" },
  { key = "success", name = "Success", from = 5, tone = "good" },
]

[rolls.luck]
dice = "d6"
least = 0
most = 0
tiers = [
  { key = "trouble", name = "Trouble", tone = "bad" },
  { key = "signs", name = "Signs of trouble", from = 3, tone = "mixed" },
  { key = "clear", name = "All clear", from = 5, tone = "good" },
]

[rolls.work]
dice = "d6"
least = 0
most = 0
tiers = [
  { key = "none", name = "No job", tone = "bad" },
  { key = "odd", name = "An odd job", from = 3, tone = "mixed" },
  { key = "two", name = "Two jobs", from = 5, tone = "good" },
]

[rolls.pay]
dice = "d6"
tiers = [{ key = "paid", name = "Paid", tone = "good" }]

[rolls.d20]
dice = "d20"
tiers = [{ key = "drawn", name = "Drawn", tone = "good" }]

# ---------------------------------------------------------------------------------------------------------
# Facing a risk

# Tapping a skill opens the move with this key.
[moves.roll_a_stat]
name = "Skill Roll"
group = "Facing a risk"
text = "Roll only to avoid a risk. The highest die counts."
stat = "stat"
before = [
  { ask = "pick", key = "stat", label = "Skill", from = "stats", having = "it", count = [0, 1], none = "No skill" },
  { ask = "text", key = "risk", label = "The risk", optional = true, correctable = true },
  { ask = "toggle", key = "death", label = "Risking death", correctable = true },
]
modifiers = [
  { label = "Hindered", swap = 4, offered = true },
  { label = "Helped", die = 6, offered = true, moves = ["roll_a_stat"] },
]
outcomes.success = "You avoid the risk, and the higher the die, the better it goes. If what you wanted cannot be had, you learn something useful or gain an edge."

[moves.roll_a_stat.outcomes.setback]
text = "Part of the risk lands, or you get only part of what you wanted."
steps = [{ when = "death", do = "offer", to = "rollers", moves = ["defend", "confirm_injury"], label = "An injury, unless something breaks" }]

[moves.roll_a_stat.outcomes.disaster]
text = "The whole risk lands."
steps = [
  { when = "death", do = "offer", to = "rollers", moves = ["defend", "confirm_death"], label = "Death, unless something breaks" },
  { ask = "pick", key = "anyway", who = "gm", label = "Does the action still succeed?", options = { yes = "It succeeds", no = "It fails" } },
]

[moves.join_in]
name = "Help"
group = "Facing a risk"
text = "Add your own skill die to an ally’s roll before it falls. You share the result, and the risk."
reacts = "before"
stat = "stat"
before = [{ ask = "pick", key = "stat", label = "Skill", from = "stats", having = "it", count = [0, 1], none = "No skill" }]
steps = [{ do = "amend", label = "Ally", lend = true }, { say = "Adds a d{die} to {target}’s roll, and shares the risk." }]

[moves.defend]
name = "Break An Item"
group = "Facing a risk"
text = "Let an item take the hit, and describe it breaking. Even a lethal hit then only hinders you for a moment."
before = [
  { ask = "pick", key = "item", label = "Item", from = "gear", having = "it.uses" },
  { ask = "text", key = "how", label = "How it breaks", optional = true },
  { when = "not item.tag.harmless", ask = "text", key = "hindrance", label = "The brief hindrance", default = "Rattled" },
]
steps = [{ do = "use", gear = "item" }, { when = "hindrance", do = "modifier", kind = "hindrance", label = "{hindrance}" }]

[moves.confirm_injury]
name = "Confirm The Injury"
card = "Is injured"
group = "Facing a risk"
text = "A setback with death at stake injures. The GM confirms it, once the player has had the chance to defend."
listed = false
gm = true
before = [{ ask = "text", key = "injury", label = "The injury", default = "Wounded" }]
steps = [{ do = "modifier", kind = "injury", label = "{injury}" }]

[moves.confirm_death]
name = "Confirm The Death"
card = "Dies"
group = "Facing a risk"
text = "A disaster with death at stake kills. The GM confirms it, once the player has had the chance to defend."
listed = false
gm = true
steps = [{ do = "flag", flag = "dead" }]

[moves.break_the_hull]
name = "Break The Hull Armor"
group = "Facing a risk"
text = "The hull armor takes the hit, and nobody is hurt. It does nothing more until it is repaired."
sheets = "ship"
before = [{ ask = "pick", key = "item", label = "Function", from = "gear", having = "it.uses" }]
steps = [{ do = "use", gear = "item" }]

# ---------------------------------------------------------------------------------------------------------
# Between jobs

[moves.find_a_job]
name = "Find A Job"
group = "Between jobs"
text = "Ask around for work. For ₡1 you can throw the result away and roll again."
sheets = ["character", "table"]
roll = "work"
sealed = true
costs = { credits = "again" }
replaces = "again"
outcomes.none = "There is no work going, unless you put yourself in someone’s debt."
outcomes.odd = "There is a job, though something about it feels wrong."
outcomes.two = "There are two jobs, and you can take your pick."
steps = [
  { when = "actor.character", do = "offer", moves = "find_a_job", label = "Pay ₡1 to roll again", given = { again = 1 }, optional = true },
  { when = "actor.table", do = "offer", to = "party", moves = "find_a_job", label = "Pay ₡1 to roll again", given = { again = 1 }, optional = true },
]

[moves.buy_gear]
name = "Buy Gear"
group = "Between jobs"
text = "Most things cost ₡1. Anything cheaper is not worth counting: just add it to your gear."
before = [{ ask = "pick", key = "item", label = "Item", from = "shop" }]
costs = { credits = "item.price" }
steps = [{ do = "gear", item = "item" }]

[moves.buy_something_else]
name = "Buy An Upgrade Or Oddity"
group = "Between jobs"
text = "An upgrade to your cybernetics, or anything else that is not on the list."
before = [{ ask = "text", key = "what", label = "What you buy" }, { ask = "number", key = "price", label = "Credits", default = 1 }]
costs = { credits = "price" }
steps = [{ do = "gear", name = "{what}" }]

[moves.upgrade_the_ship]
name = "Upgrade The Starship"
group = "Between jobs"
text = "An upgrade costs ₡10. To split the bill, have the others give you their share first."
before = [
  { ask = "pick", key = "ship", label = "Starship", from = "sheets", only = "ship" },
  { ask = "pick", key = "item", label = "Upgrade", from = "shop", only = "ship" },
]
costs = { credits = "item.price" }
steps = [{ do = "gear", to = "ship", item = "item" }]

[moves.give_credits]
name = "Give Credits"
short = "Credits"
group = "Between jobs"
sheets = ["character", "table"]
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets", only = "character" },
  { ask = "number", key = "amount", label = "Credits", min = 1 },
]
costs = { credits = "amount" }
steps = [{ do = "adjust", to = "target", number = "credits", by = "amount" }]

[moves.get_paid]
name = "Learn And Get Paid"
group = "Between jobs"
text = "The job is over. Raise one skill a step, and roll a d6 for your credits."
listed = false
advancement = true
roll = "pay"
sealed = true
before = [
  { ask = "pick", key = "skill", label = "Skill to raise", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "skill", by = 1, strict = true },
]
steps = [{ say = "The job pays ₡{total}." }, { do = "adjust", number = "credits", by = "total" }]

# ---------------------------------------------------------------------------------------------------------
# The GM''s moves

[moves.test_luck]
name = "Test For Bad Luck"
group = "GM moves"
text = "Find out whether the ammunition runs dry, or the guards come round the corner."
sheets = "table"
roll = "luck"
sealed = true
outcomes.trouble = "Trouble is here."
outcomes.signs = "Trouble is on its way, and it shows."
outcomes.clear = "Luck holds."

[moves.end_the_job]
name = "End The Job"
group = "GM moves"
text = "Every living character raises a skill and rolls for credits."
sheets = "table"
steps = [{ do = "offer", to = "party", moves = "get_paid", label = "The job is done", binding = true }]

[moves.draw_a_contact]
name = "Roll A Contact"
group = "GM moves"
text = "For when you need a contact, a client, a rival or a target."
sheets = "table"
roll = "d20"
sealed = true

[[moves.draw_a_contact.steps]]
say = [
  "Almanac, a retired navigator who sells routes by the jump",
  "Auntie Voss, who runs a noodle stall and half the docks",
  "Bellwether, an insurance adjuster with a private gunship",
  "Candle, a soft-spoken arsonist trying to go straight",
  "Deacon Ro, an android preacher who hears confessions, and records them",
  "Dividend, a bored heir who funds crimes for the stories",
  "Fathom, a salvage diver who never takes off her suit",
  "Gauze, a back-room surgeon with excellent references",
  "Halfpenny, a child courier who knows every air duct",
  "Inspector Oyelaran, honest, exhausted and out of options",
  "Juniper, a botanist with one very illegal plant",
  "Knuckle Sam, a debt collector who hates his job",
  "Lacuna, who can make any record disappear, slowly",
  "Marrow, a cybernetics dealer who asks no questions about origins",
  "The Notary, two identical people who finish each other’s contracts",
  "Okapi, a pilot who lost her licence and kept the ship",
  "Quorum, a union organizer with a price on his head",
  "Saint Elmo, a faded singer who spies for three governments",
  "Tally, a casino’s accounting system, looking to escape",
  "Wick, a prospector who has found something and cannot say what",
]

# ---------------------------------------------------------------------------------------------------------
# Specialties

[playbooks.face]
name = "Face"
group = "Specialty"
text = "Reading People d8 and Deception d8, with a wardrobe full of disguises."
numbers = { reading_people = 1, deception = 1 }
gear = "wardrobe"

[playbooks.muscle]
name = "Muscle"
group = "Specialty"
text = "Intimidation d8, and Hand-to-hand or Shooting at d8, with a sword, a firearm or a cyber-arm."
numbers = { intimidation = 1 }
steps = [
  { ask = "pick", key = "fighting", label = "You fight with", from = "stats", only = ["hand_to_hand", "shooting"] },
  { do = "adjust", number = "fighting", by = 1 },
  { ask = "pick", key = "weapon", label = "You carry", options = { sword = "A sword", firearm = "A firearm", cyber_arm = "A cyber-arm" } },
  { do = "gear", item = "weapon" },
]

[playbooks.psychic]
name = "Psychic"
group = "Specialty"
text = "Telepathy, which senses surface thoughts, and Telekinesis, as strong as your arms: both at d8, or one at d10. With a bottle of PsychOut."
gear = "psychout"

[[playbooks.psychic.steps]]
ask = "pick"
key = "powers"
label = "Your powers"
options.both = { text = "Both at d8", steps = [{ do = "adjust", number = "telepathy", by = 1 }, { do = "adjust", number = "telekinesis", by = 1 }] }
options.telepathy = { text = "Telepathy d10", steps = [{ do = "adjust", number = "telepathy", by = 2 }] }
options.telekinesis = { text = "Telekinesis d10", steps = [{ do = "adjust", number = "telekinesis", by = 2 }] }

[playbooks.medic]
name = "Medic"
group = "Specialty"
text = "Medicine d8 and Electronics d8, with a medkit and bulky cyber-surgery tools."
numbers = { medicine = 1, electronics = 1 }
gear = ["medkit", "surgery_tools"]

[playbooks.sneak]
name = "Sneak"
group = "Specialty"
text = "Climbing d8 and Stealth d8, with climbing gear and night vision goggles."
numbers = { climbing = 1, stealth = 1 }
gear = ["climbing_gear", "goggles"]

[playbooks.tech]
name = "Tech"
group = "Specialty"
text = "Hacking d8 and Electronics d8, with repair tools and a bulky custom computer."
numbers = { hacking = 1, electronics = 1 }
gear = ["repair_tools", "computer"]

# ---------------------------------------------------------------------------------------------------------
# Origins

[playbooks.alien]
name = "Alien"
group = "Origin"
text = "Make up two traits: wings, say, or six limbs, natural camouflage or an electric current."
steps = [
  { ask = "text", key = "first", label = "First trait" },
  { ask = "text", key = "second", label = "Second trait" },
  { do = "gear", name = "Trait: {first}", uses = 0 },
  { do = "gear", name = "Trait: {second}", uses = 0 },
]

[playbooks.android]
name = "Android"
group = "Origin"
text = "A cyber-body that takes upgrades, in synth skin or a case, and one skill increase."
gear = "cyber_body"
steps = [
  { ask = "pick", key = "shell", label = "Your outside", options = { synth_skin = "Synth skin, which looks human", case = "A case, which breaks harmlessly for defense" } },
  { do = "gear", item = "shell" },
  { ask = "pick", key = "first", label = "Skill increase", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "first", by = 1, strict = true },
]

[playbooks.human]
name = "Human"
group = "Origin"
text = "Three skill increases, in new skills or ones that you have: none, d8, d10, d12."
steps = [
  { ask = "pick", key = "first", label = "First skill increase", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "first", by = 1, strict = true },
  { ask = "pick", key = "second", label = "Second skill increase", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "second", by = 1, strict = true },
  { ask = "pick", key = "third", label = "Third skill increase", from = "stats", invent = "A skill of your own: ___" },
  { do = "adjust", number = "third", by = 1, strict = true },
]

# ---------------------------------------------------------------------------------------------------------
# Ready-made characters

[ready_made.rook]
name = "Rook Duarte"
text = "A bouncer who would rather not, but will."
playbooks = ["muscle", "human"]
texts = { pronouns = "she/her", nickname = "Overtime", demeanor = "Patient" }
answers = { fighting = "shooting", weapon = "firearm", first = "shooting", second = "hand_to_hand", third = "running", bought = "character:vest" }

[ready_made.sable]
name = "Sable Yun"
text = "Has been eleven different people this year."
playbooks = ["face", "human"]
texts = { pronouns = "he/him", nickname = "Tuesday", demeanor = "Breezy" }
answers = { first = "deception", second = "persuasion", third = "piloting", bought = "character:vest" }

[ready_made.unit]
name = "Unit Fennel"
text = "A maintenance android who has decided which doors need maintaining."
playbooks = ["tech", "android"]
texts = { pronouns = "it/its", nickname = "Patch", demeanor = "Nosy" }
answers = { shell = "case", first = "hacking", bought = "character:drone" }

[ready_made.issik]
name = "Issik"
text = "Far from home, and usually on the ceiling."
playbooks = ["sneak", "alien"]
texts = { pronouns = "they/them", nickname = "Moth", demeanor = "Watchful" }
answers = { first = "gliding membranes", second = "skin that matches the wall", bought = "character:tranq_gun" }

# Agreed at our first evening.
');
INSERT INTO "sheets_ruleset" VALUES('4f7afe4132a6d804791b7d9fde532ae2489f454280d07501145856abb98c2405',1,'Meta Tactics','After a chapter on character actions by an unknown author, in Tablekit’s own words. The chapter lacks its tables, so the dice, bands, wound tables and starting numbers are Tablekit’s defaults.','format = 1
title = "Meta Tactics"
summary = "Turns, attacks, blocks and counterattacks, on a budget of two actions. Its dice and wound tables are Tablekit’s defaults."
accent = "#3d8bff"
credits = [
  { text = "After a chapter on character actions by an unknown author, in Tablekit’s own words. The chapter lacks its tables, so the dice, bands, wound tables and starting numbers are Tablekit’s defaults." },
]

creation = [
  { ask = "spread", key = "attributes", label = "Place +2, +1, +1 and 0", values = [2, 1, 1, 0] },
  { ask = "pick", key = "kit", label = "Take up to four items", from = "shop", count = [0, 4] },
  { do = "gear", item = "kit" },
]

rules = [
  { name = "Tablekit’s defaults", text = "The chapter that this game follows refers to tables that it does not contain. These are therefore Tablekit’s own: the meta roll of 2d6 plus an attribute and its bands, both wound tables, the starting attributes, a wound threshold of 6, 2 drive points, one pool of Entropy, and turns by side." },
  { name = "Modes", text = "The table is in a Situation, an Instance, an Activity or Idle Time. Turns and action budgets are kept only in a Situation." },
  { name = "Turns", text = "The party goes first and then the opposition, in any order within a side. On your turn you have one Move and 2 standard actions, or 3 with progression, in any mix of Offensive Action, Maneuver and Utilize. Defending, equipping, assisting and countering take no action." },
  { name = "Attributes", text = "Each action has its usual attribute. Where there are two, the roller picks, and the GM may always name another." },
  { name = "Attributes for attacks", text = "Basic melee weapons and unarmed attacks use Physiology. Ranged and advanced melee weapons use Cognition. At the GM’s call, siege and some heavy weapons use Physiology, and improvised ones Cognition." },
  { name = "Attributes for defenses", text = "Blocking a melee attack uses Physiology, and a ranged one Physiology or Safety. Blocking either unarmed uses Physiology or Cognition. Dodging uses Safety, or against an area effect Safety or Cognition." },
  { name = "Attributes for maneuvers and items", text = "A maneuver usually uses Physiology, Safety or Cognition. Utilizing an item uses Cognition, or Focus if the item is special or needs special powers." },
  { name = "Mixed results and failures", text = "The GM says what a mixed result or a failure brings. On a mixed result the GM may spend Entropy on a complication, unless a drive point has gone into a counterattack on that roll." },
  { name = "Items", text = "An item attacks or negates wounds only while it is equipped, and in a Situation it has to be equipped to be utilized. Its details give its boosts, effects, duration and uses; where they do not, the GM does. A broken or used-up item does nothing until the GM has it renewed or repaired. New ones can be bought, made, found or foraged: work out how with the GM." },
  { name = "Wounds", text = "When your wounds reach your threshold, the GM is told, and decides what it means. An item can raise the threshold for a time." },
  { name = "Distance", text = "Tablekit does not track it. The player or the GM says whether something is in melee range." },
]

[periods]
turn = "until your next turn"
round = "for the round"
scene = "until the mode changes"

[turns]
modes = { activity = "Activity", instance = "Instance", situation = "Situation", idle = "Idle Time" }
during = "situation"
sides = { character = "The party", npc = "The opposition" }
actions = "actions"

# ---------------------------------------------------------------------------------------------------------
# Tablekit''s defaults. A group that owns the book puts its own dice, bands and tables here.

[rolls.meta]
dice = "2d6"
tiers = [
  { key = "failure", name = "Failure", tone = "bad" },
  { key = "mixed", name = "Mixed", from = 7, tone = "mixed", also = "made" },
  { key = "success", name = "Success", from = 10, tone = "good", also = "made" },
  { key = "superb", name = "Superb", from = 12, tone = "great", also = "made" },
]
outcomes.failure = "It goes wrong, and the GM says how."
outcomes.success = "It works."
outcomes.superb = "It could not have gone better."

[rolls.meta.outcomes.mixed]
text = "It partly works, and the GM says what it costs."
steps = [{ when = "actor.character", do = "offer", to = "gm", moves = "complication", label = "Spend Entropy?", optional = true }]

[tables]
wounds_inflicted = { failure = 0, mixed = 1, success = 2, superb = 3 }
wounds_sustained = { failure = 2, mixed = 1, success = 0, superb = 0 }
# This one is the chapter''s own.
unarmed_wounds = { failure = 0, mixed = 0, success = 1, superb = 2 }

[rolls.counter]
dice = "1d6"
opposed = true
tiers = [{ key = "lost", name = "Lost", tone = "bad" }, { key = "won", name = "Won", from = 1, tone = "good" }]

# ---------------------------------------------------------------------------------------------------------
# Sheets

[sheets.table]
name = "GM"
tracks = { entropy = "Entropy" }

[sheets.character]
name = "Character"
stats_name = "Attributes"
stats = { physiology = "Physiology", cognition = "Cognition", safety = "Safety", focus = "Focus" }
stat_max = 5
harm = { tracks = ["wounds"], armor = "total" }
texts = { pronouns = "Pronouns", look = "Look", notes = { name = "Notes", long = true, private = true } }
flags = { down = { name = "Out of the fight", sits_out = true }, dead = { name = "Dead", out_of_play = true } }

[sheets.character.tracks]
actions = { name = "Actions", start = 2, limit = "budget", resets = "turn" }
move = { name = "Move", start = 1, max = 1, resets = "turn" }
drive = { name = "Drive", start = 2 }
wounds = { name = "Wounds", tone = "bad", limit = "threshold", when_full = "threshold_reached" }
threshold = { name = "Wound threshold", start = 6, min = 1, quiet = true }
budget = { name = "Actions per turn", start = 2, min = 1, max = 3, quiet = true }
assists = { name = "Assists", start = 1, max = 1, resets = "round", quiet = true }

[sheets.character.gear]
name = "Items"
fields = { harm = "Extra wounds", armor = "Wounds negated", uses = "Uses left", capacity = "Uses when full", equipped = "Equipped", broken = "Broken", notes = "Details" }
renew = "Renew or repair"
gm_renews = true

[sheets.character.gear.extras]
class = { name = "Weapon class", options = { basic = "Basic melee", advanced = "Advanced melee", ranged = "Ranged", heavy = "Siege or heavy", improvised = "Improvised", defensive = "Defensive" } }
refill = { name = "Refilled by", options = { reload = "Reloads", slow = "Reloads for next turn", idle = "Charges in Idle Time" } }
guard = "Defense boost"
heals = "Heals"
wards = "Wounds warded off"
raises = "Temporary threshold"
boost = "Attribute boost"
boosts = { name = "Boosted attribute", options = { physiology = "Physiology", cognition = "Cognition", safety = "Safety", focus = "Focus" } }
lasts = { name = "Duration", options = { turn = "Until your next turn", round = "For the round", scene = "Until the mode changes" } }
special = { name = "Needs Focus", tick = true }
idle = { name = "Idle Time only", tick = true }

[sheets.character.gear.items]
sword = { name = "Sword", price = 0, harm = 1, equipped = true, extras = { class = "basic" } }
chain_blade = { name = "Chain blade", price = 0, harm = 2, equipped = true, extras = { class = "advanced" } }
pistol = { name = "Pistol", price = 0, harm = 1, uses = 4, equipped = true, extras = { class = "ranged", refill = "reload" } }
rail_cannon = { name = "Rail cannon", price = 0, harm = 3, uses = 1, equipped = true, extras = { class = "heavy", refill = "slow" } }
shield = { name = "Shield", price = 0, equipped = true, extras = { class = "defensive", guard = 1 } }
vest = { name = "Plated vest", price = 0, armor = 1, equipped = true }
medkit = { name = "Medkit", price = 0, uses = 1, equipped = true, extras = { heals = 2 } }
stim = { name = "Stim", price = 0, uses = 2, equipped = true, extras = { boost = 1, boosts = "physiology", lasts = "scene" } }
barrier = { name = "Barrier cell", price = 0, uses = 1, equipped = true, extras = { raises = 2, lasts = "scene", refill = "idle" } }
ward = { name = "Warding charm", price = 0, uses = 2, equipped = true, extras = { wards = 1, lasts = "turn", special = true } }
surgery = { name = "Field surgery", price = 0, uses = 3, extras = { heals = 4, idle = true } }

[sheets.npc]
name = "NPC"
run_by = "gm"
stats_name = "Attributes"
stats = { physiology = "Physiology", cognition = "Cognition", safety = "Safety", focus = "Focus" }
stat_max = 5
harm = { tracks = ["wounds"], armor = "total" }
texts = { notes = { name = "Notes", long = true, private = true } }
flags = { down = { name = "Out of the fight", out_of_play = true } }

[sheets.npc.tracks]
actions = { name = "Actions", start = 2, max = 2, resets = "turn" }
wounds = { name = "Wounds", tone = "bad", limit = "threshold", when_full = "threshold_reached" }
threshold = { name = "Wound threshold", start = 6, min = 1, quiet = true }
harm = { name = "Extra wounds dealt", quiet = true }
armor = { name = "Wounds negated", quiet = true }

[sheets.npc.presets]
raider = { name = "Raider", numbers = { physiology = 1, threshold = 3 }, texts = { notes = "Brave in numbers, and only then." } }
duelist = { name = "Duelist", numbers = { cognition = 2, safety = 1, threshold = 5, harm = 1 }, texts = { notes = "Waits for a mistake, and counters it." } }
sentry = { name = "Sentry Drone", numbers = { cognition = 1, threshold = 4, armor = 1 }, texts = { notes = "Shoots from range, and never gives chase." } }
juggernaut = { name = "Juggernaut", numbers = { physiology = 3, safety = -1, threshold = 10, harm = 2, armor = 1 }, texts = { notes = "Slow, and in no hurry." } }

[lists.ranges]
melee = "Melee range"
apart = "Farther off"

[lists.attacks]
melee = "Melee"
ranged = "Ranged"
area = "Area"

# ---------------------------------------------------------------------------------------------------------
# Standard actions

[moves.offensive_action]
name = "Offensive Action"
group = "On your turn"
text = "Attack with an equipped weapon, or unarmed. The table gives the wounds, and a weapon adds its own if that is at least 1. Unarmed, a success inflicts 1 wound, a superb roll 2, and anything less none."
stat = "attribute"
costs = { actions = 1 }
needs = [{ when = "weapon", that = "weapon.equipped", otherwise = "{weapon} is not equipped.", equip = "weapon" }]
outcomes.failure = "You miss, and the GM says what follows."
outcomes.mixed = "A glancing blow at best. The GM says what it costs."
outcomes.success = "A solid hit."
outcomes.superb = "A perfect hit."
before = [
  { ask = "pick", key = "target", label = "Target", from = "sheets", only = "npc" },
  { ask = "pick", key = "weapon", label = "Weapon", from = "gear", having = ["it.class", "not it.class.defensive"], count = [0, 1], none = "Unarmed" },
  { do = "use", gear = "weapon" },
  { ask = "pick", key = "range", label = "Range", from = "ranges", usual = [{ when = "weapon.class.ranged", pick = "apart" }, { when = "weapon.class.heavy", pick = "apart" }, { pick = "melee" }] },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [
    { when = "weapon.class.ranged", pick = "cognition" },
    { when = "weapon.class.advanced", pick = "cognition" },
    { when = "weapon.class.improvised", pick = "cognition" },
    { pick = "physiology" },
  ] },
]
steps = [
  { when = "weapon", do = "harm", to = "target", amount = "wounds_inflicted", extra = "weapon.harm", armor = true },
  { when = "not weapon", do = "harm", to = "target", amount = "unarmed_wounds", armor = true },
  { when = ["tier.mixed", "range.melee"], do = "offer", to = "target", moves = "npc_counterattack", label = "A chance to counter", given = { target = "actor" } },
]

[moves.maneuver]
name = "Maneuver"
group = "On your turn"
text = "Push, pull, lift, jump, climb, leap, run, duck, or anything else that you and the GM can imagine. Getting over something half your height or more takes one. A maneuver never inflicts or avoids wounds by itself. If you improvise with an item, the GM gives it a threshold, a boost and a hindrance."
stat = "attribute"
costs = { actions = 1 }
before = [
  { ask = "text", key = "what", label = "What you try", optional = true },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [{ pick = ["physiology", "safety", "cognition"] }] },
]

[moves.utilize]
name = "Utilize"
group = "On your turn"
text = "Spend one use of an item, even if the roll fails. Most take Cognition, and special ones Focus."
stat = "attribute"
costs = { actions = 1 }
needs = [
  { when = "table.mode.situation", that = "item.equipped", otherwise = "{item} is not equipped.", equip = "item" },
  { when = "item.idle", that = "table.mode.idle", otherwise = "{item} works only in Idle Time." },
]
before = [
  { ask = "pick", key = "item", label = "Item", from = "gear", having = ["it.capacity", "not it.refill.reload", "not it.refill.slow"], prefer = ["it.equipped", "it.usable"] },
  { do = "use", gear = "item" },
  { ask = "pick", key = "target", label = "On", from = "sheets", or_self = true },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [{ when = "item.special", pick = "focus" }, { pick = "cognition" }] },
]

[moves.utilize.outcomes.made]
steps = [
  { when = "item.heals", do = "adjust", to = "target", number = "wounds", by = "-item.heals" },
  { when = "item.wards", do = "modifier", to = "target", label = "{item}", raises = "armor", amount = "item.wards", until = "item.lasts" },
  { when = "item.raises", do = "modifier", to = "target", label = "{item}", raises = "threshold", amount = "item.raises", until = "item.lasts" },
  { when = ["item.boost", "item.boosts"], do = "modifier", to = "target", label = "{item}", raises = "item.boosts", amount = "item.boost", until = "item.lasts" },
]

[moves.reload]
name = "Reload"
group = "On your turn"
text = "Reload or recharge an item, for 2 actions in one turn and no roll. Some are not ready until your next turn, and batteries and cells charge only in Idle Time."
costs = { actions = 2 }
needs = [
  { that = "not item.broken", otherwise = "{item} is broken." },
  { when = "item.refill.idle", that = "table.mode.idle", otherwise = "{item} charges only in Idle Time." },
]
before = [{ ask = "pick", key = "item", label = "Item", from = "gear", having = "it.refill", prefer = ["it.worn_down", "not it.broken"] }]
steps = [{ do = "renew", gear = "item", slow = ["item.refill.slow", "table.mode.situation"] }]

[moves.move]
name = "Move"
group = "On your turn"
text = "Once a turn, and it is not an action."
quick = true
costs = { move = 1 }

[moves.end_turn]
name = "Done For This Turn"
short = "Done"
group = "On your turn"
text = "Give up the actions that are left."
sheets = ["character", "npc"]
quick = true
steps = [{ do = "adjust", number = "actions", set = 0 }]

# ---------------------------------------------------------------------------------------------------------
# Between turns

[moves.defensive_action]
name = "Defensive Action"
group = "At any time"
text = "Block or dodge an attack, adding the boosts of your equipped items. Wounds come from the table, the attack’s extra wounds are added if that is at least 1, and what your items negate is taken off. An unarmed block always sustains at least 1. A mixed result in melee range is 1 wound for each of you, and a chance to counter."
stat = "attribute"
bonuses = [{ when = ["actor.worn.guard", "not method.unarmed"], label = "Items", amount = "actor.worn.guard" }]
needs = [{ when = "method.block", that = "actor.worn.class", otherwise = "{actor} has nothing equipped to block with." }]
outcomes.failure = "It lands squarely."
outcomes.mixed = "You turn some of it aside."
outcomes.success = "You hold it off."
outcomes.superb = "You make it look easy."
before = [
  { ask = "pick", key = "attacker", label = "Attacker", from = "sheets", only = "npc", count = [0, 1], none = "Something else", unless_given = true },
  { ask = "pick", key = "attack", label = "Attack", from = "attacks", usual = [{ pick = "melee" }], unless_given = true },
  { ask = "pick", key = "range", label = "Range", from = "ranges", usual = [{ when = "attack.melee", pick = "melee" }, { pick = "apart" }], unless_given = true },
  { ask = "number", key = "more", label = "Extra wounds", max = 20, unless_given = true },
  { ask = "pick", key = "method", label = "Defense", usual = [{ when = ["not attack.area", "actor.worn.guard"], pick = "block" }, { pick = "dodge" }], options = { dodge = "Dodge", block = { text = "Block", when = "not attack.area" }, unarmed = { text = "Block unarmed", when = "not attack.area" } } },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [
    { when = "attack.area", pick = ["safety", "cognition"] },
    { when = "method.dodge", pick = "safety" },
    { when = "method.unarmed", pick = ["physiology", "cognition"] },
    { when = "attack.ranged", pick = ["physiology", "safety"] },
    { pick = "physiology" },
  ] },
]
steps = [
  { when = "tier.failure", do = "harm", amount = "wounds_sustained", extra = "more", armor = true },
  { when = ["tier.made", "method.unarmed"], do = "harm", amount = 1, extra = "more", armor = true },
  { when = ["tier.made", "not tier.mixed", "not method.unarmed"], do = "harm", amount = "wounds_sustained", extra = "more", armor = true },
  { when = ["tier.mixed", "range.apart", "not method.unarmed"], do = "harm", amount = "wounds_sustained", extra = "more", armor = true },
  { when = ["tier.mixed", "range.melee", "not method.unarmed"], do = "harm", amount = 1, extra = "more", armor = true },
  { when = ["tier.mixed", "range.melee"], do = "harm", to = "attacker", amount = 1 },
  { when = ["tier.mixed", "range.melee", "attacker", "actor.drive"], do = "offer", moves = "counterattack", label = "Counter for 1 drive?", given = { target = "attacker" } },
]

# Tapping an attribute opens the move with this key.
[moves.roll_a_stat]
name = "Meta Roll"
group = "At any time"
text = "Roll 2d6 and add an attribute, for anything that is not an action of its own."
listed = false
stat = "stat"
before = [{ ask = "pick", key = "stat", label = "Attribute", from = "stats" }]

[moves.counterattack]
name = "Counterattack"
group = "At any time"
text = "After a mixed defense in melee range, spend 1 drive point to contest the turn. Each of you rolls 1d6 plus Cognition, and a tie loses."
listed = false
roll = "counter"
sealed = true
costs = { drive = 1 }
before = [
  { ask = "pick", key = "target", label = "Against", from = "sheets", only = "npc", unless_given = true },
  { do = "withdraw", moves = "complication" },
  { say = "The GM cannot spend Entropy on that roll." },
]
bonuses = [{ label = "Cognition", amount = "actor.cognition" }, { label = "{target}’s Cognition", amount = "target.cognition", opposing = true }]
outcomes.lost = "They are quicker."
outcomes.won = { text = "You inflict your Cognition in wounds, and the turn goes to the party.", steps = [{ do = "harm", to = "target", amount = "actor.cognition" }, { do = "turn", side = "character" }] }

[moves.assistance]
name = "Assistance"
group = "At any time"
text = "Before an ally in melee distance makes a meta roll, say how you help, for +1. You need +2 or more in the attribute that they roll. A roll has one assistant, and in a Situation you assist once a round."
reacts = "before"
costs = { assists = 1 }
needs = [
  { that = "not allies", otherwise = "That roll already has an assistant." },
  { that = "same_stat", at_least = 2, otherwise = "{actor} needs +2 or more in the attribute being rolled." },
  { that = "distance.melee", otherwise = "An assistant has to be in melee distance." },
]
before = [{ ask = "text", key = "how", label = "How you help" }, { ask = "pick", key = "distance", label = "Distance", from = "ranges", usual = [{ pick = "melee" }] }]
steps = [{ do = "amend", label = "Assistance", bonus = 1 }]

[moves.threshold_reached]
name = "Rule On The Threshold"
card = "Reaches the threshold"
group = "At any time"
text = "Their wounds have reached their threshold. That kills nobody by itself: the GM decides."
sheets = ["character", "npc"]
listed = false
gm = true

[[moves.threshold_reached.before]]
ask = "pick"
key = "ruling"
label = "At the threshold"
options.on = "Still standing"
options.down = { text = "Out of the fight", steps = [{ do = "flag", flag = "down" }] }
options.dead = { when = "actor.character", text = "Dead", steps = [{ do = "flag", flag = "dead" }] }

# ---------------------------------------------------------------------------------------------------------
# The opposition

[moves.attack]
name = "Attack A Character"
short = "Attack"
group = "NPCs"
text = "An NPC does not roll to attack: the player rolls to defend."
sheets = ["npc", "table"]
payer = "attacker"
costs = { actions = 1 }
before = [
  { when = "actor.table", ask = "pick", key = "attacker", label = "Attacker", from = "sheets", only = "npc", count = [0, 1], none = "Something else" },
  { ask = "pick", key = "target", label = "Target", from = "sheets", only = "character" },
  { ask = "pick", key = "attack", label = "Attack", from = "attacks", usual = [{ pick = "melee" }] },
  { ask = "pick", key = "range", label = "Range", from = "ranges", usual = [{ when = "attack.melee", pick = "melee" }, { pick = "apart" }] },
  { ask = "number", key = "more", label = "Extra wounds", default = ["actor.harm", "attacker.harm"], max = 20 },
]
steps = [
  { when = "actor.npc", do = "offer", to = "target", moves = "defensive_action", label = "{actor} attacks you", binding = true, given = { attacker = "actor", attack = "attack", range = "range", more = "more" } },
  { when = "actor.table", do = "offer", to = "target", moves = "defensive_action", label = "You are attacked", binding = true, given = { attacker = "attacker", attack = "attack", range = "range", more = "more" } },
]

[moves.npc_action]
name = "NPC Action"
short = "Act"
group = "NPCs"
text = "Anything that is not aimed at a player’s character is a meta roll by the GM. Entropy can trigger one out of turn."
sheets = "npc"
stat = "attribute"
costs = { actions = "not triggered", entropy = "triggered" }
before = [
  { ask = "text", key = "what", label = "What they try", optional = true },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [{ pick = "physiology" }] },
  { ask = "toggle", key = "triggered", label = "Triggered by 1 Entropy" },
]

[moves.npc_counterattack]
name = "Counterattack"
group = "NPCs"
text = "After a mixed attack in melee range, the NPC may contest the turn. Each rolls 1d6 plus Cognition, and the NPC has to roll higher. The GM decides whether it costs Entropy."
sheets = "npc"
listed = false
roll = "counter"
sealed = true
costs = { entropy = "paid" }
before = [
  { ask = "pick", key = "target", label = "Against", from = "sheets", only = "character", unless_given = true },
  { ask = "toggle", key = "paid", label = "It costs 1 Entropy" },
]
bonuses = [{ label = "Cognition", amount = "actor.cognition" }, { label = "{target}’s Cognition", amount = "target.cognition", opposing = true }]
outcomes.lost = "The counter comes too late."
outcomes.won = { text = "It inflicts its Cognition in wounds, and the turn goes to the opposition.", steps = [{ do = "harm", to = "target", amount = "actor.cognition" }, { do = "turn", side = "npc" }] }

# ---------------------------------------------------------------------------------------------------------
# The GM''s moves

[moves.next_side]
name = "Next Side’s Turn"
group = "GM moves"
sheets = "table"
quick = true
needs = [{ that = "table.mode.situation", otherwise = "Turns are kept only in a Situation." }]
steps = [{ do = "withdraw", moves = ["counterattack", "npc_counterattack"], everywhere = true }, { do = "turn", side = "next" }]

[moves.set_mode]
name = "Set The Mode"
card = "A new mode"
group = "GM moves"
text = "Changing the mode ends every boost that has a duration. A Situation starts with the party’s turn."
sheets = "table"
quick = true
before = [{ ask = "pick", key = "mode", label = "Mode", options = { situation = "Situation", instance = "Instance", activity = "Activity", idle = "Idle Time" } }]
steps = [{ do = "withdraw", moves = ["counterattack", "npc_counterattack"], everywhere = true }, { do = "turn", mode = "mode" }]

[moves.complication]
name = "Add A Complication"
group = "GM moves"
text = "Spend 1 Entropy on a mixed result."
sheets = "table"
listed = false
costs = { entropy = 1 }
before = [{ ask = "text", key = "what", label = "The complication", optional = true }]

[moves.deal_wounds]
name = "Deal Wounds"
short = "Wound"
group = "GM moves"
text = "Wounds that cannot be defended against."
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets" },
  { ask = "number", key = "amount", label = "Wounds", min = 1, max = 20 },
  { ask = "toggle", key = "piercing", label = "Nothing negates them" },
]
steps = [{ do = "harm", to = "target", amount = "amount", armor = "not piercing" }]

[moves.award_drive]
name = "Award Drive"
short = "Drive"
group = "GM moves"
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets", only = "character", count = [1, 20] },
  { ask = "number", key = "amount", label = "Drive points", min = 1 },
]
steps = [{ do = "adjust", to = "target", number = "drive", by = "amount" }]

[moves.improvised_item]
name = "Improvised Item"
short = "Item"
group = "GM moves"
text = "Give an item picked up for a maneuver its threshold, its boost and its hindrance."
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "For", from = "sheets", only = "character" },
  { ask = "text", key = "what", label = "The item" },
  { ask = "number", key = "threshold", label = "Threshold, as uses", min = 1, max = 20 },
  { ask = "number", key = "boost", label = "Boost", default = 1, max = 5 },
  { ask = "number", key = "hindrance", label = "Hindrance", max = 5 },
]
steps = [
  { do = "gear", to = "target", name = "{what}", uses = "threshold" },
  { when = "boost", do = "modifier", to = "target", label = "{what}", amount = "boost", moves = ["maneuver"], offered = true, until = "scene" },
  { when = "hindrance", do = "modifier", to = "target", label = "Hindered by {what}", amount = "-hindrance", offered = true, until = "scene" },
]

[moves.progression]
name = "Grant A Third Action"
group = "GM moves"
text = "Progression raises a character’s standard actions from 2 to 3."
advancement = true
sheets = "table"
before = [{ ask = "pick", key = "who", label = "To", from = "sheets", only = "character" }]
steps = [{ do = "adjust", to = "who", number = "budget", by = 1, strict = true }, { do = "adjust", to = "who", number = "actions", by = 1 }]

# ---------------------------------------------------------------------------------------------------------
# Ready-made characters

[ready_made.bastion]
name = "Hale Bastion"
text = "Sword, shield and plate: first in, last out."
texts = { pronouns = "he/him", look = "Broad, scarred and unhurried" }
answers = { attributes = [2, 1, 1, 0], kit = ["character:sword", "character:shield", "character:vest", "character:stim"] }

[ready_made.wren]
name = "Wren Calloway"
text = "A sharpshooter who counts every round."
texts = { pronouns = "she/her", look = "A long coat, and a squint" }
answers = { attributes = [0, 2, 1, 1], kit = ["character:pistol", "character:medkit", "character:barrier"] }

[ready_made.tamsin]
name = "Tamsin Quick"
text = "Never where the blow lands, and always ready to answer it."
texts = { pronouns = "they/them", look = "All elbows and grin" }
answers = { attributes = [1, 2, 1, 0], kit = ["character:chain_blade", "character:stim"] }

[ready_made.ember]
name = "Ember Osei"
text = "A field medic with a charm that should not work, and does."
texts = { pronouns = "she/her", look = "Rolled sleeves and steady hands" }
answers = { attributes = [0, 1, 1, 2], kit = ["character:ward", "character:medkit", "character:surgery", "character:pistol"] }
');
INSERT INTO "sheets_ruleset" VALUES('5c2f0cdf6694735c2e31a8f26e507f9a92ac2e03d80d553c0b5fe35e4d8e19c9',1,'Meta Tactics','After a chapter on character actions by an unknown author, in Tablekit’s own words. The chapter lacks its tables, so the dice, bands, wound tables and starting numbers are Tablekit’s defaults.','format = 1
title = "Meta Tactics"
summary = "Turns, attacks, blocks and counterattacks, on a budget of two actions. Its dice and wound tables are Tablekit’s defaults."
accent = "#3d8bff"
credits = [
  { text = "After a chapter on character actions by an unknown author, in Tablekit’s own words. The chapter lacks its tables, so the dice, bands, wound tables and starting numbers are Tablekit’s defaults." },
]

creation = [
  { ask = "spread", key = "attributes", label = "Place +2, +1, +1 and 0", values = [2, 1, 1, 0] },
  { ask = "pick", key = "kit", label = "Take up to four items", from = "shop", count = [0, 4] },
  { do = "gear", item = "kit" },
]

rules = [
  { name = "Tablekit’s defaults", text = "The chapter that this game follows refers to tables that it does not contain. These are therefore Tablekit’s own: the meta roll of 2d6 plus an attribute and its bands, both wound tables, the starting attributes, a wound threshold of 6, 2 drive points, one pool of Entropy, and turns by side." },
  { name = "Modes", text = "The table is in a Situation, an Instance, an Activity or Idle Time. Turns and action budgets are kept only in a Situation." },
  { name = "Turns", text = "The party goes first and then the opposition, in any order within a side. On your turn you have one Move and 2 standard actions, or 3 with progression, in any mix of Offensive Action, Maneuver and Utilize. Defending, equipping, assisting and countering take no action." },
  { name = "Attributes", text = "Each action has its usual attribute. Where there are two, the roller picks, and the GM may always name another." },
  { name = "Attributes for attacks", text = "Basic melee weapons and unarmed attacks use Physiology. Ranged and advanced melee weapons use Cognition. At the GM’s call, siege and some heavy weapons use Physiology, and improvised ones Cognition." },
  { name = "Attributes for defenses", text = "Blocking a melee attack uses Physiology, and a ranged one Physiology or Safety. Blocking either unarmed uses Physiology or Cognition. Dodging uses Safety, or against an area effect Safety or Cognition." },
  { name = "Attributes for maneuvers and items", text = "A maneuver usually uses Physiology, Safety or Cognition. Utilizing an item uses Cognition, or Focus if the item is special or needs special powers." },
  { name = "Mixed results and failures", text = "The GM says what a mixed result or a failure brings. On a mixed result the GM may spend Entropy on a complication, unless a drive point has gone into a counterattack on that roll." },
  { name = "Items", text = "An item attacks or negates wounds only while it is equipped, and in a Situation it has to be equipped to be utilized. Its details give its boosts, effects, duration and uses; where they do not, the GM does. A broken or used-up item does nothing until the GM has it renewed or repaired. New ones can be bought, made, found or foraged: work out how with the GM." },
  { name = "Wounds", text = "When your wounds reach your threshold, the GM is told, and decides what it means. An item can raise the threshold for a time." },
  { name = "Distance", text = "Tablekit does not track it. The player or the GM says whether something is in melee range." },
]

[periods]
turn = "until your next turn"
round = "for the round"
scene = "until the mode changes"

[turns]
modes = { activity = "Activity", instance = "Instance", situation = "Situation", idle = "Idle Time" }
during = "situation"
sides = { character = "The party", npc = "The opposition" }
actions = "actions"

# ---------------------------------------------------------------------------------------------------------
# Tablekit''s defaults. A group that owns the book puts its own dice, bands and tables here.

[rolls.meta]
dice = "2d6"
tiers = [
  { key = "failure", name = "Failure", tone = "bad" },
  { key = "mixed", name = "Mixed", from = 7, tone = "mixed", also = "made" },
  { key = "success", name = "Success", from = 10, tone = "good", also = "made" },
  { key = "superb", name = "Superb", from = 12, tone = "great", also = "made" },
]
outcomes.failure = "It goes wrong, and the GM says how."
outcomes.success = "It works."
outcomes.superb = "It could not have gone better."

[rolls.meta.outcomes.mixed]
text = "It partly works, and the GM says what it costs."
steps = [{ when = "actor.character", do = "offer", to = "gm", moves = "complication", label = "Spend Entropy?", optional = true }]

[tables]
wounds_inflicted = { failure = 0, mixed = 1, success = 3, superb = 3 }
wounds_sustained = { failure = 2, mixed = 1, success = 0, superb = 0 }
# This one is the chapter''s own.
unarmed_wounds = { failure = 0, mixed = 0, success = 1, superb = 2 }

[rolls.counter]
dice = "1d6"
opposed = true
tiers = [{ key = "lost", name = "Lost", tone = "bad" }, { key = "won", name = "Won", from = 1, tone = "good" }]

# ---------------------------------------------------------------------------------------------------------
# Sheets

[sheets.table]
name = "GM"
tracks = { entropy = "Entropy" }

[sheets.character]
name = "Character"
stats_name = "Attributes"
stats = { physiology = "Physiology", cognition = "Cognition", safety = "Safety", focus = "Focus" }
stat_max = 5
harm = { tracks = ["wounds"], armor = "total" }
texts = { pronouns = "Pronouns", look = "Look", notes = { name = "Notes", long = true, private = true } }
flags = { down = { name = "Out of the fight", sits_out = true }, dead = { name = "Dead", out_of_play = true } }

[sheets.character.tracks]
actions = { name = "Actions", start = 2, limit = "budget", resets = "turn" }
move = { name = "Move", start = 1, max = 1, resets = "turn" }
drive = { name = "Drive", start = 2 }
wounds = { name = "Wounds", tone = "bad", limit = "threshold", when_full = "threshold_reached" }
threshold = { name = "Wound threshold", start = 6, min = 1, quiet = true }
budget = { name = "Actions per turn", start = 2, min = 1, max = 3, quiet = true }
assists = { name = "Assists", start = 1, max = 1, resets = "round", quiet = true }

[sheets.character.gear]
name = "Items"
fields = { harm = "Extra wounds", armor = "Wounds negated", uses = "Uses left", capacity = "Uses when full", equipped = "Equipped", broken = "Broken", notes = "Details" }
renew = "Renew or repair"
gm_renews = true

[sheets.character.gear.extras]
class = { name = "Weapon class", options = { basic = "Basic melee", advanced = "Advanced melee", ranged = "Ranged", heavy = "Siege or heavy", improvised = "Improvised", defensive = "Defensive" } }
refill = { name = "Refilled by", options = { reload = "Reloads", slow = "Reloads for next turn", idle = "Charges in Idle Time" } }
guard = "Defense boost"
heals = "Heals"
wards = "Wounds warded off"
raises = "Temporary threshold"
boost = "Attribute boost"
boosts = { name = "Boosted attribute", options = { physiology = "Physiology", cognition = "Cognition", safety = "Safety", focus = "Focus" } }
lasts = { name = "Duration", options = { turn = "Until your next turn", round = "For the round", scene = "Until the mode changes" } }
special = { name = "Needs Focus", tick = true }
idle = { name = "Idle Time only", tick = true }

[sheets.character.gear.items]
sword = { name = "Sword", price = 0, harm = 1, equipped = true, extras = { class = "basic" } }
chain_blade = { name = "Chain blade", price = 0, harm = 2, equipped = true, extras = { class = "advanced" } }
pistol = { name = "Pistol", price = 0, harm = 1, uses = 4, equipped = true, extras = { class = "ranged", refill = "reload" } }
rail_cannon = { name = "Rail cannon", price = 0, harm = 3, uses = 1, equipped = true, extras = { class = "heavy", refill = "slow" } }
shield = { name = "Shield", price = 0, equipped = true, extras = { class = "defensive", guard = 1 } }
vest = { name = "Plated vest", price = 0, armor = 1, equipped = true }
medkit = { name = "Medkit", price = 0, uses = 1, equipped = true, extras = { heals = 2 } }
stim = { name = "Stim", price = 0, uses = 2, equipped = true, extras = { boost = 1, boosts = "physiology", lasts = "scene" } }
barrier = { name = "Barrier cell", price = 0, uses = 1, equipped = true, extras = { raises = 2, lasts = "scene", refill = "idle" } }
ward = { name = "Warding charm", price = 0, uses = 2, equipped = true, extras = { wards = 1, lasts = "turn", special = true } }
surgery = { name = "Field surgery", price = 0, uses = 3, extras = { heals = 4, idle = true } }

[sheets.npc]
name = "NPC"
run_by = "gm"
stats_name = "Attributes"
stats = { physiology = "Physiology", cognition = "Cognition", safety = "Safety", focus = "Focus" }
stat_max = 5
harm = { tracks = ["wounds"], armor = "total" }
texts = { notes = { name = "Notes", long = true, private = true } }
flags = { down = { name = "Out of the fight", out_of_play = true } }

[sheets.npc.tracks]
actions = { name = "Actions", start = 2, max = 2, resets = "turn" }
wounds = { name = "Wounds", tone = "bad", limit = "threshold", when_full = "threshold_reached" }
threshold = { name = "Wound threshold", start = 6, min = 1, quiet = true }
harm = { name = "Extra wounds dealt", quiet = true }
armor = { name = "Wounds negated", quiet = true }

[sheets.npc.presets]
raider = { name = "Raider", numbers = { physiology = 1, threshold = 3 }, texts = { notes = "Brave in numbers, and only then." } }
duelist = { name = "Duelist", numbers = { cognition = 2, safety = 1, threshold = 5, harm = 1 }, texts = { notes = "Waits for a mistake, and counters it." } }
sentry = { name = "Sentry Drone", numbers = { cognition = 1, threshold = 4, armor = 1 }, texts = { notes = "Shoots from range, and never gives chase." } }
juggernaut = { name = "Juggernaut", numbers = { physiology = 3, safety = -1, threshold = 10, harm = 2, armor = 1 }, texts = { notes = "Slow, and in no hurry." } }

[lists.ranges]
melee = "Melee range"
apart = "Farther off"

[lists.attacks]
melee = "Melee"
ranged = "Ranged"
area = "Area"

# ---------------------------------------------------------------------------------------------------------
# Standard actions

[moves.offensive_action]
name = "Offensive Action"
group = "On your turn"
text = "Attack with an equipped weapon, or unarmed. The table gives the wounds, and a weapon adds its own if that is at least 1. Unarmed, a success inflicts 1 wound, a superb roll 2, and anything less none."
stat = "attribute"
costs = { actions = 1 }
needs = [{ when = "weapon", that = "weapon.equipped", otherwise = "{weapon} is not equipped.", equip = "weapon" }]
outcomes.failure = "You miss, and the GM says what follows."
outcomes.mixed = "A glancing blow at best. The GM says what it costs."
outcomes.success = "A solid hit."
outcomes.superb = "A perfect hit."
before = [
  { ask = "pick", key = "target", label = "Target", from = "sheets", only = "npc" },
  { ask = "pick", key = "weapon", label = "Weapon", from = "gear", having = ["it.class", "not it.class.defensive"], count = [0, 1], none = "Unarmed" },
  { do = "use", gear = "weapon" },
  { ask = "pick", key = "range", label = "Range", from = "ranges", usual = [{ when = "weapon.class.ranged", pick = "apart" }, { when = "weapon.class.heavy", pick = "apart" }, { pick = "melee" }] },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [
    { when = "weapon.class.ranged", pick = "cognition" },
    { when = "weapon.class.advanced", pick = "cognition" },
    { when = "weapon.class.improvised", pick = "cognition" },
    { pick = "physiology" },
  ] },
]
steps = [
  { when = "weapon", do = "harm", to = "target", amount = "wounds_inflicted", extra = "weapon.harm", armor = true },
  { when = "not weapon", do = "harm", to = "target", amount = "unarmed_wounds", armor = true },
  { when = ["tier.mixed", "range.melee"], do = "offer", to = "target", moves = "npc_counterattack", label = "A chance to counter", given = { target = "actor" } },
]

[moves.maneuver]
name = "Maneuver"
group = "On your turn"
text = "Push, pull, lift, jump, climb, leap, run, duck, or anything else that you and the GM can imagine. Getting over something half your height or more takes one. A maneuver never inflicts or avoids wounds by itself. If you improvise with an item, the GM gives it a threshold, a boost and a hindrance."
stat = "attribute"
costs = { actions = 1 }
before = [
  { ask = "text", key = "what", label = "What you try", optional = true },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [{ pick = ["physiology", "safety", "cognition"] }] },
]

[moves.utilize]
name = "Utilize"
group = "On your turn"
text = "Spend one use of an item, even if the roll fails. Most take Cognition, and special ones Focus."
stat = "attribute"
costs = { actions = 1 }
needs = [
  { when = "table.mode.situation", that = "item.equipped", otherwise = "{item} is not equipped.", equip = "item" },
  { when = "item.idle", that = "table.mode.idle", otherwise = "{item} works only in Idle Time." },
]
before = [
  { ask = "pick", key = "item", label = "Item", from = "gear", having = ["it.capacity", "not it.refill.reload", "not it.refill.slow"], prefer = ["it.equipped", "it.usable"] },
  { do = "use", gear = "item" },
  { ask = "pick", key = "target", label = "On", from = "sheets", or_self = true },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [{ when = "item.special", pick = "focus" }, { pick = "cognition" }] },
]

[moves.utilize.outcomes.made]
steps = [
  { when = "item.heals", do = "adjust", to = "target", number = "wounds", by = "-item.heals" },
  { when = "item.wards", do = "modifier", to = "target", label = "{item}", raises = "armor", amount = "item.wards", until = "item.lasts" },
  { when = "item.raises", do = "modifier", to = "target", label = "{item}", raises = "threshold", amount = "item.raises", until = "item.lasts" },
  { when = ["item.boost", "item.boosts"], do = "modifier", to = "target", label = "{item}", raises = "item.boosts", amount = "item.boost", until = "item.lasts" },
]

[moves.reload]
name = "Reload"
group = "On your turn"
text = "Reload or recharge an item, for 2 actions in one turn and no roll. Some are not ready until your next turn, and batteries and cells charge only in Idle Time."
costs = { actions = 2 }
needs = [
  { that = "not item.broken", otherwise = "{item} is broken." },
  { when = "item.refill.idle", that = "table.mode.idle", otherwise = "{item} charges only in Idle Time." },
]
before = [{ ask = "pick", key = "item", label = "Item", from = "gear", having = "it.refill", prefer = ["it.worn_down", "not it.broken"] }]
steps = [{ do = "renew", gear = "item", slow = ["item.refill.slow", "table.mode.situation"] }]

[moves.move]
name = "Move"
group = "On your turn"
text = "Once a turn, and it is not an action."
quick = true
costs = { move = 1 }

[moves.end_turn]
name = "Done For This Turn"
short = "Done"
group = "On your turn"
text = "Give up the actions that are left."
sheets = ["character", "npc"]
quick = true
steps = [{ do = "adjust", number = "actions", set = 0 }]

# ---------------------------------------------------------------------------------------------------------
# Between turns

[moves.defensive_action]
name = "Defensive Action"
group = "At any time"
text = "Block or dodge an attack, adding the boosts of your equipped items. Wounds come from the table, the attack’s extra wounds are added if that is at least 1, and what your items negate is taken off. An unarmed block always sustains at least 1. A mixed result in melee range is 1 wound for each of you, and a chance to counter."
stat = "attribute"
bonuses = [{ when = ["actor.worn.guard", "not method.unarmed"], label = "Items", amount = "actor.worn.guard" }]
needs = [{ when = "method.block", that = "actor.worn.class", otherwise = "{actor} has nothing equipped to block with." }]
outcomes.failure = "It lands squarely."
outcomes.mixed = "You turn some of it aside."
outcomes.success = "You hold it off."
outcomes.superb = "You make it look easy."
before = [
  { ask = "pick", key = "attacker", label = "Attacker", from = "sheets", only = "npc", count = [0, 1], none = "Something else", unless_given = true },
  { ask = "pick", key = "attack", label = "Attack", from = "attacks", usual = [{ pick = "melee" }], unless_given = true },
  { ask = "pick", key = "range", label = "Range", from = "ranges", usual = [{ when = "attack.melee", pick = "melee" }, { pick = "apart" }], unless_given = true },
  { ask = "number", key = "more", label = "Extra wounds", max = 20, unless_given = true },
  { ask = "pick", key = "method", label = "Defense", usual = [{ when = ["not attack.area", "actor.worn.guard"], pick = "block" }, { pick = "dodge" }], options = { dodge = "Dodge", block = { text = "Block", when = "not attack.area" }, unarmed = { text = "Block unarmed", when = "not attack.area" } } },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [
    { when = "attack.area", pick = ["safety", "cognition"] },
    { when = "method.dodge", pick = "safety" },
    { when = "method.unarmed", pick = ["physiology", "cognition"] },
    { when = "attack.ranged", pick = ["physiology", "safety"] },
    { pick = "physiology" },
  ] },
]
steps = [
  { when = "tier.failure", do = "harm", amount = "wounds_sustained", extra = "more", armor = true },
  { when = ["tier.made", "method.unarmed"], do = "harm", amount = 1, extra = "more", armor = true },
  { when = ["tier.made", "not tier.mixed", "not method.unarmed"], do = "harm", amount = "wounds_sustained", extra = "more", armor = true },
  { when = ["tier.mixed", "range.apart", "not method.unarmed"], do = "harm", amount = "wounds_sustained", extra = "more", armor = true },
  { when = ["tier.mixed", "range.melee", "not method.unarmed"], do = "harm", amount = 1, extra = "more", armor = true },
  { when = ["tier.mixed", "range.melee"], do = "harm", to = "attacker", amount = 1 },
  { when = ["tier.mixed", "range.melee", "attacker", "actor.drive"], do = "offer", moves = "counterattack", label = "Counter for 1 drive?", given = { target = "attacker" } },
]

# Tapping an attribute opens the move with this key.
[moves.roll_a_stat]
name = "Meta Roll"
group = "At any time"
text = "Roll 2d6 and add an attribute, for anything that is not an action of its own."
listed = false
stat = "stat"
before = [{ ask = "pick", key = "stat", label = "Attribute", from = "stats" }]

[moves.counterattack]
name = "Counterattack"
group = "At any time"
text = "After a mixed defense in melee range, spend 1 drive point to contest the turn. Each of you rolls 1d6 plus Cognition, and a tie loses."
listed = false
roll = "counter"
sealed = true
costs = { drive = 1 }
before = [
  { ask = "pick", key = "target", label = "Against", from = "sheets", only = "npc", unless_given = true },
  { do = "withdraw", moves = "complication" },
  { say = "The GM cannot spend Entropy on that roll." },
]
bonuses = [{ label = "Cognition", amount = "actor.cognition" }, { label = "{target}’s Cognition", amount = "target.cognition", opposing = true }]
outcomes.lost = "They are quicker."
outcomes.won = { text = "You inflict your Cognition in wounds, and the turn goes to the party.", steps = [{ do = "harm", to = "target", amount = "actor.cognition" }, { do = "turn", side = "character" }] }

[moves.assistance]
name = "Assistance"
group = "At any time"
text = "Before an ally in melee distance makes a meta roll, say how you help, for +1. You need +2 or more in the attribute that they roll. A roll has one assistant, and in a Situation you assist once a round."
reacts = "before"
costs = { assists = 1 }
needs = [
  { that = "not allies", otherwise = "That roll already has an assistant." },
  { that = "same_stat", at_least = 2, otherwise = "{actor} needs +2 or more in the attribute being rolled." },
  { that = "distance.melee", otherwise = "An assistant has to be in melee distance." },
]
before = [{ ask = "text", key = "how", label = "How you help" }, { ask = "pick", key = "distance", label = "Distance", from = "ranges", usual = [{ pick = "melee" }] }]
steps = [{ do = "amend", label = "Assistance", bonus = 1 }]

[moves.threshold_reached]
name = "Rule On The Threshold"
card = "Reaches the threshold"
group = "At any time"
text = "Their wounds have reached their threshold. That kills nobody by itself: the GM decides."
sheets = ["character", "npc"]
listed = false
gm = true

[[moves.threshold_reached.before]]
ask = "pick"
key = "ruling"
label = "At the threshold"
options.on = "Still standing"
options.down = { text = "Out of the fight", steps = [{ do = "flag", flag = "down" }] }
options.dead = { when = "actor.character", text = "Dead", steps = [{ do = "flag", flag = "dead" }] }

# ---------------------------------------------------------------------------------------------------------
# The opposition

[moves.attack]
name = "Attack A Character"
short = "Attack"
group = "NPCs"
text = "An NPC does not roll to attack: the player rolls to defend."
sheets = ["npc", "table"]
payer = "attacker"
costs = { actions = 1 }
before = [
  { when = "actor.table", ask = "pick", key = "attacker", label = "Attacker", from = "sheets", only = "npc", count = [0, 1], none = "Something else" },
  { ask = "pick", key = "target", label = "Target", from = "sheets", only = "character" },
  { ask = "pick", key = "attack", label = "Attack", from = "attacks", usual = [{ pick = "melee" }] },
  { ask = "pick", key = "range", label = "Range", from = "ranges", usual = [{ when = "attack.melee", pick = "melee" }, { pick = "apart" }] },
  { ask = "number", key = "more", label = "Extra wounds", default = ["actor.harm", "attacker.harm"], max = 20 },
]
steps = [
  { when = "actor.npc", do = "offer", to = "target", moves = "defensive_action", label = "{actor} attacks you", binding = true, given = { attacker = "actor", attack = "attack", range = "range", more = "more" } },
  { when = "actor.table", do = "offer", to = "target", moves = "defensive_action", label = "You are attacked", binding = true, given = { attacker = "attacker", attack = "attack", range = "range", more = "more" } },
]

[moves.npc_action]
name = "NPC Action"
short = "Act"
group = "NPCs"
text = "Anything that is not aimed at a player’s character is a meta roll by the GM. Entropy can trigger one out of turn."
sheets = "npc"
stat = "attribute"
costs = { actions = "not triggered", entropy = "triggered" }
before = [
  { ask = "text", key = "what", label = "What they try", optional = true },
  { ask = "pick", key = "attribute", label = "Attribute", from = "stats", usual = [{ pick = "physiology" }] },
  { ask = "toggle", key = "triggered", label = "Triggered by 1 Entropy" },
]

[moves.npc_counterattack]
name = "Counterattack"
group = "NPCs"
text = "After a mixed attack in melee range, the NPC may contest the turn. Each rolls 1d6 plus Cognition, and the NPC has to roll higher. The GM decides whether it costs Entropy."
sheets = "npc"
listed = false
roll = "counter"
sealed = true
costs = { entropy = "paid" }
before = [
  { ask = "pick", key = "target", label = "Against", from = "sheets", only = "character", unless_given = true },
  { ask = "toggle", key = "paid", label = "It costs 1 Entropy" },
]
bonuses = [{ label = "Cognition", amount = "actor.cognition" }, { label = "{target}’s Cognition", amount = "target.cognition", opposing = true }]
outcomes.lost = "The counter comes too late."
outcomes.won = { text = "It inflicts its Cognition in wounds, and the turn goes to the opposition.", steps = [{ do = "harm", to = "target", amount = "actor.cognition" }, { do = "turn", side = "npc" }] }

# ---------------------------------------------------------------------------------------------------------
# The GM''s moves

[moves.next_side]
name = "Next Side’s Turn"
group = "GM moves"
sheets = "table"
quick = true
needs = [{ that = "table.mode.situation", otherwise = "Turns are kept only in a Situation." }]
steps = [{ do = "withdraw", moves = ["counterattack", "npc_counterattack"], everywhere = true }, { do = "turn", side = "next" }]

[moves.set_mode]
name = "Set The Mode"
card = "A new mode"
group = "GM moves"
text = "Changing the mode ends every boost that has a duration. A Situation starts with the party’s turn."
sheets = "table"
quick = true
before = [{ ask = "pick", key = "mode", label = "Mode", options = { situation = "Situation", instance = "Instance", activity = "Activity", idle = "Idle Time" } }]
steps = [{ do = "withdraw", moves = ["counterattack", "npc_counterattack"], everywhere = true }, { do = "turn", mode = "mode" }]

[moves.complication]
name = "Add A Complication"
group = "GM moves"
text = "Spend 1 Entropy on a mixed result."
sheets = "table"
listed = false
costs = { entropy = 1 }
before = [{ ask = "text", key = "what", label = "The complication", optional = true }]

[moves.deal_wounds]
name = "Deal Wounds"
short = "Wound"
group = "GM moves"
text = "Wounds that cannot be defended against."
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets" },
  { ask = "number", key = "amount", label = "Wounds", min = 1, max = 20 },
  { ask = "toggle", key = "piercing", label = "Nothing negates them" },
]
steps = [{ do = "harm", to = "target", amount = "amount", armor = "not piercing" }]

[moves.award_drive]
name = "Award Drive"
short = "Drive"
group = "GM moves"
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "To", from = "sheets", only = "character", count = [1, 20] },
  { ask = "number", key = "amount", label = "Drive points", min = 1 },
]
steps = [{ do = "adjust", to = "target", number = "drive", by = "amount" }]

[moves.improvised_item]
name = "Improvised Item"
short = "Item"
group = "GM moves"
text = "Give an item picked up for a maneuver its threshold, its boost and its hindrance."
sheets = "table"
before = [
  { ask = "pick", key = "target", label = "For", from = "sheets", only = "character" },
  { ask = "text", key = "what", label = "The item" },
  { ask = "number", key = "threshold", label = "Threshold, as uses", min = 1, max = 20 },
  { ask = "number", key = "boost", label = "Boost", default = 1, max = 5 },
  { ask = "number", key = "hindrance", label = "Hindrance", max = 5 },
]
steps = [
  { do = "gear", to = "target", name = "{what}", uses = "threshold" },
  { when = "boost", do = "modifier", to = "target", label = "{what}", amount = "boost", moves = ["maneuver"], offered = true, until = "scene" },
  { when = "hindrance", do = "modifier", to = "target", label = "Hindered by {what}", amount = "-hindrance", offered = true, until = "scene" },
]

[moves.progression]
name = "Grant A Third Action"
group = "GM moves"
text = "Progression raises a character’s standard actions from 2 to 3."
advancement = true
sheets = "table"
before = [{ ask = "pick", key = "who", label = "To", from = "sheets", only = "character" }]
steps = [{ do = "adjust", to = "who", number = "budget", by = 1, strict = true }, { do = "adjust", to = "who", number = "actions", by = 1 }]

# ---------------------------------------------------------------------------------------------------------
# Ready-made characters

[ready_made.bastion]
name = "Hale Bastion"
text = "Sword, shield and plate: first in, last out."
texts = { pronouns = "he/him", look = "Broad, scarred and unhurried" }
answers = { attributes = [2, 1, 1, 0], kit = ["character:sword", "character:shield", "character:vest", "character:stim"] }

[ready_made.wren]
name = "Wren Calloway"
text = "A sharpshooter who counts every round."
texts = { pronouns = "she/her", look = "A long coat, and a squint" }
answers = { attributes = [0, 2, 1, 1], kit = ["character:pistol", "character:medkit", "character:barrier"] }

[ready_made.tamsin]
name = "Tamsin Quick"
text = "Never where the blow lands, and always ready to answer it."
texts = { pronouns = "they/them", look = "All elbows and grin" }
answers = { attributes = [1, 2, 1, 0], kit = ["character:chain_blade", "character:stim"] }

[ready_made.ember]
name = "Ember Osei"
text = "A field medic with a charm that should not work, and does."
texts = { pronouns = "she/her", look = "Rolled sleeves and steady hands" }
answers = { attributes = [0, 1, 1, 2], kit = ["character:ward", "character:medkit", "character:surgery", "character:pistol"] }

# Agreed at our first evening.
');
INSERT INTO "sheets_ruleset" VALUES('5a53743644892fb07b84f788fe8e232762a1afe9e40aedf5d776d482d159840f',1,'Generic 2d6','','format = 1
title = "Generic 2d6"
summary = "A small game to make your own: four stats, harm and two moves. Change it under House rules."
creation = [{ ask = "spread", key = "stats", label = "Place +2, +1, 0 and −1", values = [2, 1, 0, -1] }]

[sheets.character]
name = "Character"
stats = { body = "Body", mind = "Mind", heart = "Heart", nerve = "Nerve" }
harm = { tracks = ["harm"] }
tracks.harm = { name = "Harm", max = 5, tone = "bad" }
tracks.experience = { name = "Experience", boxes = 5, tone = "good" }
texts = { pronouns = "Pronouns", look = "Look", notes = { name = "Notes", long = true, private = true } }
gear.fields = { quantity = "Quantity", tags = "Tags", notes = "Notes" }

[sheets.npc]
name = "NPC"
run_by = "gm"
texts = { notes = { name = "Notes", long = true, private = true } }

[rolls.usual]
dice = "2d6"
tiers = [
  { key = "miss", name = "Miss", tone = "bad" },
  { key = "weak", name = "Weak hit", from = 7, tone = "mixed" },
  { key = "strong", name = "Strong hit", from = 10, tone = "good" },
]

# Every move''s miss marks experience.
[rolls.usual.outcomes.miss]
text = "The GM says what happens."
steps = [{ do = "adjust", number = "experience", by = 1 }]

[moves.take_a_risk]
name = "Take A Risk"
text = "Try something that could go badly."
stat = "nerve"
outcomes.weak = "You do it, at a cost."
outcomes.strong = "You do it."

[moves.size_it_up]
name = "Size It Up"
text = "Study a person, a place or a problem."
stat = "mind"
outcomes.weak = "Ask the GM one question."
outcomes.strong = "Ask the GM two questions."

[ready_made.ash]
name = "Ash"
text = "Acts first."
answers = { stats = [1, -1, 0, 2] }

[ready_made.rowan]
name = "Rowan"
text = "Thinks first."
answers = { stats = [-1, 2, 1, 0] }
');
INSERT INTO "sheets_ruleset" VALUES('aa3f471b3539e8572eefe07dc781347ff8fe5139b46c4b00a3ab54d1c5dec1a9',1,'Generic 2d6','','format = 1
title = "Generic 2d6"
summary = "A small game to make your own: four stats, harm and two moves. Change it under House rules."
creation = [{ ask = "spread", key = "stats", label = "Place +2, +1, 0 and −1", values = [2, 1, 0, -1] }]

[sheets.character]
name = "Character"
stats = { body = "Body", mind = "Mind", heart = "Heart", nerve = "Nerve" }
harm = { tracks = ["harm"] }
tracks.harm = { name = "Harm", max = 6, tone = "bad" }
tracks.experience = { name = "Experience", boxes = 5, tone = "good" }
texts = { pronouns = "Pronouns", look = "Look", notes = { name = "Notes", long = true, private = true } }
gear.fields = { quantity = "Quantity", tags = "Tags", notes = "Notes" }

[sheets.npc]
name = "NPC"
run_by = "gm"
texts = { notes = { name = "Notes", long = true, private = true } }

[rolls.usual]
dice = "2d6"
tiers = [
  { key = "miss", name = "Miss", tone = "bad" },
  { key = "weak", name = "Weak hit", from = 7, tone = "mixed" },
  { key = "strong", name = "Strong hit", from = 10, tone = "good" },
]

# Every move''s miss marks experience.
[rolls.usual.outcomes.miss]
text = "The GM says what happens."
steps = [{ do = "adjust", number = "experience", by = 1 }]

[moves.take_a_risk]
name = "Take A Risk"
text = "Try something that could go badly."
stat = "nerve"
outcomes.weak = "You do it, at a cost."
outcomes.strong = "You do it."

[moves.size_it_up]
name = "Size It Up"
text = "Study a person, a place or a problem."
stat = "mind"
outcomes.weak = "Ask the GM one question."
outcomes.strong = "Ask the GM two questions."

[ready_made.ash]
name = "Ash"
text = "Acts first."
answers = { stats = [1, -1, 0, 2] }

[ready_made.rowan]
name = "Rowan"
text = "Thinks first."
answers = { stats = [-1, 2, 1, 0] }

# Agreed at our first evening.
');
CREATE TABLE "sheets_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "is_gm" bool NOT NULL, "token" varchar(32) NOT NULL UNIQUE, "key" varchar(64) NOT NULL, "campaign_id" bigint NOT NULL REFERENCES "sheets_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_seat_per_name" UNIQUE ("campaign_id", "name"));
INSERT INTO "sheets_seat" VALUES(1,'GM',1,'qjuywSn65N8JQUiHF6rVMw','',1);
INSERT INTO "sheets_seat" VALUES(2,'Ana',0,'WZ5GkqEdcAQLPV_GGM0ThQ','',1);
INSERT INTO "sheets_seat" VALUES(3,'Ben',0,'cGFfF7yKR29VBzXH-Hcumg','',1);
INSERT INTO "sheets_seat" VALUES(4,'Cy',0,'RoqjLahcIsAhS9koAV5kvA','',1);
INSERT INTO "sheets_seat" VALUES(6,'GM',1,'SdJ6i3lRfa1MSyT3m42b0A','',2);
INSERT INTO "sheets_seat" VALUES(7,'Ana',0,'GNcpuH2GhOjgU3knhLDa4g','',2);
INSERT INTO "sheets_seat" VALUES(8,'Ben',0,'gd7wsSNsGtqGBdGdB_fKuw','',2);
INSERT INTO "sheets_seat" VALUES(9,'Cy',0,'dkbe3qOLVG3edSDwI13hLg','',2);
INSERT INTO "sheets_seat" VALUES(10,'GM',1,'vEMfCT2gCx3vHyp0XZhDiA','',3);
INSERT INTO "sheets_seat" VALUES(11,'Ana',0,'rtcYmq47-BaCZp9eTJOQTA','',3);
INSERT INTO "sheets_seat" VALUES(12,'Ben',0,'y-TqKMKEbYL3uk0KYxPTvA','',3);
INSERT INTO "sheets_seat" VALUES(13,'Cy',0,'xpbj-aGl_FQmE8-XgfG8vw','',3);
INSERT INTO "sheets_seat" VALUES(14,'GM',1,'eK7tDpj_7YECebMH3eLUTw','',4);
INSERT INTO "sheets_seat" VALUES(15,'Ana',0,'-cOdGSfzM3aO23t_v_ZH4A','',4);
CREATE TABLE "sheets_seatlink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" varchar(32) NOT NULL UNIQUE, "expires" datetime NOT NULL, "seat_id" bigint NOT NULL REFERENCES "sheets_seat" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "sheets_seatrequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" varchar(32) NOT NULL UNIQUE, "approved" bool NULL, "seat_id" bigint NOT NULL REFERENCES "sheets_seat" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "sheets_session" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "first_event" bigint unsigned NOT NULL CHECK ("first_event" >= 0), "started" datetime NOT NULL, "ended" datetime NULL, "campaign_id" bigint NOT NULL REFERENCES "sheets_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_session_per_number" UNIQUE ("campaign_id", "number"));
INSERT INTO "sheets_session" VALUES(1,1,9,'2026-12-25 16:32:39.509324','2026-12-25 16:32:39.582196',1);
INSERT INTO "sheets_session" VALUES(2,2,24,'2026-12-25 16:32:39.606612',NULL,1);
INSERT INTO "sheets_session" VALUES(3,1,7,'2026-12-25 16:32:41.283082',NULL,2);
INSERT INTO "sheets_session" VALUES(4,1,7,'2026-12-25 16:32:41.676770',NULL,3);
CREATE TABLE "sheets_stat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(40) NOT NULL, "name" varchar(60) NOT NULL, "value" integer NOT NULL, "maximum" integer NOT NULL, "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_stat_per_key" UNIQUE ("character_id", "key"));
INSERT INTO "sheets_stat" VALUES(1,'canny','',1,3,2);
INSERT INTO "sheets_stat" VALUES(2,'cool','',1,3,2);
INSERT INTO "sheets_stat" VALUES(3,'deep','',-1,3,2);
INSERT INTO "sheets_stat" VALUES(4,'rugged','',0,3,2);
INSERT INTO "sheets_stat" VALUES(5,'suave','',1,3,2);
INSERT INTO "sheets_stat" VALUES(6,'canny','',1,3,3);
INSERT INTO "sheets_stat" VALUES(7,'cool','',1,3,3);
INSERT INTO "sheets_stat" VALUES(8,'deep','',-1,3,3);
INSERT INTO "sheets_stat" VALUES(9,'rugged','',2,3,3);
INSERT INTO "sheets_stat" VALUES(10,'suave','',-1,3,3);
INSERT INTO "sheets_stat" VALUES(11,'canny','',0,3,4);
INSERT INTO "sheets_stat" VALUES(12,'cool','',1,3,4);
INSERT INTO "sheets_stat" VALUES(13,'deep','',2,3,4);
INSERT INTO "sheets_stat" VALUES(14,'rugged','',0,3,4);
INSERT INTO "sheets_stat" VALUES(15,'suave','',-2,2,4);
INSERT INTO "sheets_stat" VALUES(16,'canny','',2,3,5);
INSERT INTO "sheets_stat" VALUES(17,'cool','',0,3,5);
INSERT INTO "sheets_stat" VALUES(18,'deep','',1,3,5);
INSERT INTO "sheets_stat" VALUES(19,'rugged','',0,3,5);
INSERT INTO "sheets_stat" VALUES(20,'suave','',-1,3,5);
INSERT INTO "sheets_stat" VALUES(41,'canny','',1,3,11);
INSERT INTO "sheets_stat" VALUES(42,'cool','',0,3,11);
INSERT INTO "sheets_stat" VALUES(43,'deep','',0,3,11);
INSERT INTO "sheets_stat" VALUES(44,'rugged','',-1,3,11);
INSERT INTO "sheets_stat" VALUES(45,'suave','',2,3,11);
INSERT INTO "sheets_stat" VALUES(46,'climbing','',0,3,13);
INSERT INTO "sheets_stat" VALUES(47,'connections','',0,3,13);
INSERT INTO "sheets_stat" VALUES(48,'deception','',0,3,13);
INSERT INTO "sheets_stat" VALUES(49,'electronics','',0,3,13);
INSERT INTO "sheets_stat" VALUES(50,'engines','',0,3,13);
INSERT INTO "sheets_stat" VALUES(51,'explosives','',0,3,13);
INSERT INTO "sheets_stat" VALUES(52,'hacking','',0,3,13);
INSERT INTO "sheets_stat" VALUES(53,'hand_to_hand','',1,3,13);
INSERT INTO "sheets_stat" VALUES(54,'intimidation','',1,3,13);
INSERT INTO "sheets_stat" VALUES(55,'labor','',0,3,13);
INSERT INTO "sheets_stat" VALUES(56,'medicine','',0,3,13);
INSERT INTO "sheets_stat" VALUES(57,'persuasion','',0,3,13);
INSERT INTO "sheets_stat" VALUES(58,'piloting','',0,3,13);
INSERT INTO "sheets_stat" VALUES(59,'reading_people','',0,3,13);
INSERT INTO "sheets_stat" VALUES(60,'running','',1,3,13);
INSERT INTO "sheets_stat" VALUES(61,'shooting','',2,3,13);
INSERT INTO "sheets_stat" VALUES(62,'spacewalking','',0,3,13);
INSERT INTO "sheets_stat" VALUES(63,'stealth','',0,3,13);
INSERT INTO "sheets_stat" VALUES(64,'telekinesis','',0,3,13);
INSERT INTO "sheets_stat" VALUES(65,'telepathy','',0,3,13);
INSERT INTO "sheets_stat" VALUES(66,'tracking','',0,3,13);
INSERT INTO "sheets_stat" VALUES(67,'climbing','',0,3,14);
INSERT INTO "sheets_stat" VALUES(68,'connections','',0,3,14);
INSERT INTO "sheets_stat" VALUES(69,'deception','',2,3,14);
INSERT INTO "sheets_stat" VALUES(70,'electronics','',0,3,14);
INSERT INTO "sheets_stat" VALUES(71,'engines','',0,3,14);
INSERT INTO "sheets_stat" VALUES(72,'explosives','',0,3,14);
INSERT INTO "sheets_stat" VALUES(73,'hacking','',0,3,14);
INSERT INTO "sheets_stat" VALUES(74,'hand_to_hand','',0,3,14);
INSERT INTO "sheets_stat" VALUES(75,'intimidation','',0,3,14);
INSERT INTO "sheets_stat" VALUES(76,'labor','',0,3,14);
INSERT INTO "sheets_stat" VALUES(77,'medicine','',0,3,14);
INSERT INTO "sheets_stat" VALUES(78,'persuasion','',1,3,14);
INSERT INTO "sheets_stat" VALUES(79,'piloting','',1,3,14);
INSERT INTO "sheets_stat" VALUES(80,'reading_people','',1,3,14);
INSERT INTO "sheets_stat" VALUES(81,'running','',0,3,14);
INSERT INTO "sheets_stat" VALUES(82,'shooting','',0,3,14);
INSERT INTO "sheets_stat" VALUES(83,'spacewalking','',0,3,14);
INSERT INTO "sheets_stat" VALUES(84,'stealth','',0,3,14);
INSERT INTO "sheets_stat" VALUES(85,'telekinesis','',0,3,14);
INSERT INTO "sheets_stat" VALUES(86,'telepathy','',0,3,14);
INSERT INTO "sheets_stat" VALUES(87,'tracking','',0,3,14);
INSERT INTO "sheets_stat" VALUES(88,'climbing','',0,3,15);
INSERT INTO "sheets_stat" VALUES(89,'connections','',0,3,15);
INSERT INTO "sheets_stat" VALUES(90,'deception','',0,3,15);
INSERT INTO "sheets_stat" VALUES(91,'electronics','',1,3,15);
INSERT INTO "sheets_stat" VALUES(92,'engines','',0,3,15);
INSERT INTO "sheets_stat" VALUES(93,'explosives','',0,3,15);
INSERT INTO "sheets_stat" VALUES(94,'hacking','',2,3,15);
INSERT INTO "sheets_stat" VALUES(95,'hand_to_hand','',0,3,15);
INSERT INTO "sheets_stat" VALUES(96,'intimidation','',0,3,15);
INSERT INTO "sheets_stat" VALUES(97,'labor','',0,3,15);
INSERT INTO "sheets_stat" VALUES(98,'medicine','',0,3,15);
INSERT INTO "sheets_stat" VALUES(99,'persuasion','',0,3,15);
INSERT INTO "sheets_stat" VALUES(100,'piloting','',0,3,15);
INSERT INTO "sheets_stat" VALUES(101,'reading_people','',0,3,15);
INSERT INTO "sheets_stat" VALUES(102,'running','',0,3,15);
INSERT INTO "sheets_stat" VALUES(103,'shooting','',0,3,15);
INSERT INTO "sheets_stat" VALUES(104,'spacewalking','',0,3,15);
INSERT INTO "sheets_stat" VALUES(105,'stealth','',0,3,15);
INSERT INTO "sheets_stat" VALUES(106,'telekinesis','',0,3,15);
INSERT INTO "sheets_stat" VALUES(107,'telepathy','',0,3,15);
INSERT INTO "sheets_stat" VALUES(108,'tracking','',0,3,15);
INSERT INTO "sheets_stat" VALUES(109,'own_bae402ef','Juggling',1,3,13);
INSERT INTO "sheets_stat" VALUES(173,'physiology','',2,5,19);
INSERT INTO "sheets_stat" VALUES(174,'cognition','',1,5,19);
INSERT INTO "sheets_stat" VALUES(175,'safety','',1,5,19);
INSERT INTO "sheets_stat" VALUES(176,'focus','',0,5,19);
INSERT INTO "sheets_stat" VALUES(177,'physiology','',0,5,20);
INSERT INTO "sheets_stat" VALUES(178,'cognition','',2,5,20);
INSERT INTO "sheets_stat" VALUES(179,'safety','',1,5,20);
INSERT INTO "sheets_stat" VALUES(180,'focus','',1,5,20);
INSERT INTO "sheets_stat" VALUES(181,'physiology','',1,5,21);
INSERT INTO "sheets_stat" VALUES(182,'cognition','',2,5,21);
INSERT INTO "sheets_stat" VALUES(183,'safety','',1,5,21);
INSERT INTO "sheets_stat" VALUES(184,'focus','',0,5,21);
INSERT INTO "sheets_stat" VALUES(185,'physiology','',0,5,22);
INSERT INTO "sheets_stat" VALUES(186,'cognition','',1,5,22);
INSERT INTO "sheets_stat" VALUES(187,'safety','',0,5,22);
INSERT INTO "sheets_stat" VALUES(188,'focus','',0,5,22);
INSERT INTO "sheets_stat" VALUES(205,'physiology','',0,5,23);
INSERT INTO "sheets_stat" VALUES(206,'cognition','',0,5,23);
INSERT INTO "sheets_stat" VALUES(207,'safety','',0,5,23);
INSERT INTO "sheets_stat" VALUES(208,'focus','',0,5,23);
INSERT INTO "sheets_stat" VALUES(209,'body','',1,3,25);
INSERT INTO "sheets_stat" VALUES(210,'mind','',-1,3,25);
INSERT INTO "sheets_stat" VALUES(211,'heart','',0,3,25);
INSERT INTO "sheets_stat" VALUES(212,'nerve','',2,3,25);
CREATE TABLE "sheets_text" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(40) NOT NULL, "text" text NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_text_per_key" UNIQUE ("character_id", "key"));
INSERT INTO "sheets_text" VALUES(1,'private_notes','The client is lying.',1,1);
INSERT INTO "sheets_text" VALUES(2,'shared_notes','',0,1);
INSERT INTO "sheets_text" VALUES(3,'pronouns','she/her',0,2);
INSERT INTO "sheets_text" VALUES(4,'look','Grease-stained flight suit, easy grin',0,2);
INSERT INTO "sheets_text" VALUES(5,'notes','Owes Zoë «everything».
Tell nobody.',1,2);
INSERT INTO "sheets_text" VALUES(6,'pronouns','she/her',0,3);
INSERT INTO "sheets_text" VALUES(7,'look','A steel arm and a soft voice',0,3);
INSERT INTO "sheets_text" VALUES(8,'notes','',0,3);
INSERT INTO "sheets_text" VALUES(9,'pronouns','they/them',0,4);
INSERT INTO "sheets_text" VALUES(10,'look','Shaved head, star-chart tattoos',0,4);
INSERT INTO "sheets_text" VALUES(11,'notes','',0,4);
INSERT INTO "sheets_text" VALUES(12,'pronouns','he/him',0,5);
INSERT INTO "sheets_text" VALUES(13,'look','Goggles up, no eyebrows',0,5);
INSERT INTO "sheets_text" VALUES(14,'notes','I sold them out.',1,5);
INSERT INTO "sheets_text" VALUES(15,'notes','',0,6);
INSERT INTO "sheets_text" VALUES(16,'look','',0,7);
INSERT INTO "sheets_text" VALUES(17,'notes','',0,7);
INSERT INTO "sheets_text" VALUES(35,'notes','',0,8);
INSERT INTO "sheets_text" VALUES(37,'notes','',0,10);
INSERT INTO "sheets_text" VALUES(38,'pronouns','she/her',0,11);
INSERT INTO "sheets_text" VALUES(39,'look','Court silks, mended by hand',0,11);
INSERT INTO "sheets_text" VALUES(40,'notes','',0,11);
INSERT INTO "sheets_text" VALUES(41,'private_notes','The client is lying.',1,12);
INSERT INTO "sheets_text" VALUES(42,'shared_notes','',0,12);
INSERT INTO "sheets_text" VALUES(43,'pronouns','she/her',0,13);
INSERT INTO "sheets_text" VALUES(44,'notes','Owes Zoë «everything».
Tell nobody.',1,13);
INSERT INTO "sheets_text" VALUES(45,'nickname','Overtime',0,13);
INSERT INTO "sheets_text" VALUES(46,'demeanor','Patient',0,13);
INSERT INTO "sheets_text" VALUES(47,'pronouns','he/him',0,14);
INSERT INTO "sheets_text" VALUES(48,'notes','',0,14);
INSERT INTO "sheets_text" VALUES(49,'nickname','Tuesday',0,14);
INSERT INTO "sheets_text" VALUES(50,'demeanor','Breezy',0,14);
INSERT INTO "sheets_text" VALUES(51,'pronouns','it/its',0,15);
INSERT INTO "sheets_text" VALUES(52,'notes','',0,15);
INSERT INTO "sheets_text" VALUES(53,'nickname','Patch',0,15);
INSERT INTO "sheets_text" VALUES(54,'demeanor','Nosy',0,15);
INSERT INTO "sheets_text" VALUES(55,'notes','',0,16);
INSERT INTO "sheets_text" VALUES(71,'behaviours','',0,17);
INSERT INTO "sheets_text" VALUES(72,'risks','',0,17);
INSERT INTO "sheets_text" VALUES(73,'obstacles','',0,17);
INSERT INTO "sheets_text" VALUES(74,'notes','',0,17);
INSERT INTO "sheets_text" VALUES(75,'private_notes','The client is lying.',1,18);
INSERT INTO "sheets_text" VALUES(76,'shared_notes','',0,18);
INSERT INTO "sheets_text" VALUES(77,'pronouns','he/him',0,19);
INSERT INTO "sheets_text" VALUES(78,'look','Broad, scarred and unhurried',0,19);
INSERT INTO "sheets_text" VALUES(79,'notes','Owes Zoë «everything».
Tell nobody.',1,19);
INSERT INTO "sheets_text" VALUES(80,'pronouns','she/her',0,20);
INSERT INTO "sheets_text" VALUES(81,'look','A long coat, and a squint',0,20);
INSERT INTO "sheets_text" VALUES(82,'notes','',0,20);
INSERT INTO "sheets_text" VALUES(83,'pronouns','they/them',0,21);
INSERT INTO "sheets_text" VALUES(84,'look','All elbows and grin',0,21);
INSERT INTO "sheets_text" VALUES(85,'notes','',0,21);
INSERT INTO "sheets_text" VALUES(86,'notes','',0,22);
INSERT INTO "sheets_text" VALUES(99,'notes','',0,23);
INSERT INTO "sheets_text" VALUES(100,'private_notes','The client is lying.',1,24);
INSERT INTO "sheets_text" VALUES(101,'shared_notes','',0,24);
INSERT INTO "sheets_text" VALUES(102,'pronouns','',0,25);
INSERT INTO "sheets_text" VALUES(103,'look','',0,25);
INSERT INTO "sheets_text" VALUES(104,'notes','Owes Zoë «everything».
Tell nobody.',1,25);
INSERT INTO "sheets_text" VALUES(110,'notes','',0,26);
CREATE TABLE "sheets_track" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(40) NOT NULL, "value" integer NOT NULL, "maximum" integer NULL, "faced" bool NOT NULL, "character_id" bigint NOT NULL REFERENCES "sheets_character" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_track_per_key" UNIQUE ("character_id", "key"));
INSERT INTO "sheets_track" VALUES(1,'vitality',0,3,0,2);
INSERT INTO "sheets_track" VALUES(2,'wounds',0,4,0,2);
INSERT INTO "sheets_track" VALUES(3,'experience',1,NULL,0,2);
INSERT INTO "sheets_track" VALUES(4,'cred',7,NULL,0,2);
INSERT INTO "sheets_track" VALUES(5,'vitality',0,3,0,3);
INSERT INTO "sheets_track" VALUES(6,'wounds',0,4,0,3);
INSERT INTO "sheets_track" VALUES(7,'experience',0,NULL,0,3);
INSERT INTO "sheets_track" VALUES(8,'cred',1,NULL,0,3);
INSERT INTO "sheets_track" VALUES(9,'vitality',0,3,0,4);
INSERT INTO "sheets_track" VALUES(10,'wounds',0,4,0,4);
INSERT INTO "sheets_track" VALUES(11,'experience',0,NULL,0,4);
INSERT INTO "sheets_track" VALUES(12,'cred',1,NULL,0,4);
INSERT INTO "sheets_track" VALUES(13,'vitality',0,3,0,5);
INSERT INTO "sheets_track" VALUES(14,'wounds',0,4,0,5);
INSERT INTO "sheets_track" VALUES(15,'experience',0,NULL,0,5);
INSERT INTO "sheets_track" VALUES(16,'cred',2,NULL,0,5);
INSERT INTO "sheets_track" VALUES(17,'harm',3,NULL,0,6);
INSERT INTO "sheets_track" VALUES(18,'armor',1,NULL,0,6);
INSERT INTO "sheets_track" VALUES(19,'taken',0,NULL,0,6);
INSERT INTO "sheets_track" VALUES(20,'damage',0,NULL,0,7);
INSERT INTO "sheets_track" VALUES(41,'harm',2,NULL,0,8);
INSERT INTO "sheets_track" VALUES(42,'armor',0,NULL,0,8);
INSERT INTO "sheets_track" VALUES(43,'taken',0,NULL,0,8);
INSERT INTO "sheets_track" VALUES(47,'harm',2,NULL,0,10);
INSERT INTO "sheets_track" VALUES(48,'armor',0,NULL,0,10);
INSERT INTO "sheets_track" VALUES(49,'taken',0,NULL,0,10);
INSERT INTO "sheets_track" VALUES(50,'vitality',0,3,0,11);
INSERT INTO "sheets_track" VALUES(51,'wounds',0,4,0,11);
INSERT INTO "sheets_track" VALUES(52,'experience',0,NULL,0,11);
INSERT INTO "sheets_track" VALUES(53,'cred',4,NULL,0,11);
INSERT INTO "sheets_track" VALUES(54,'credits',6,NULL,0,13);
INSERT INTO "sheets_track" VALUES(55,'credits',1,NULL,0,14);
INSERT INTO "sheets_track" VALUES(56,'credits',1,NULL,0,15);
INSERT INTO "sheets_track" VALUES(60,'entropy',2,NULL,0,18);
INSERT INTO "sheets_track" VALUES(61,'mode',2,NULL,0,18);
INSERT INTO "sheets_track" VALUES(62,'side',1,NULL,0,18);
INSERT INTO "sheets_track" VALUES(63,'round',2,NULL,0,18);
INSERT INTO "sheets_track" VALUES(64,'actions',1,NULL,0,19);
INSERT INTO "sheets_track" VALUES(65,'move',1,1,0,19);
INSERT INTO "sheets_track" VALUES(66,'drive',7,NULL,0,19);
INSERT INTO "sheets_track" VALUES(67,'wounds',0,NULL,0,19);
INSERT INTO "sheets_track" VALUES(68,'threshold',6,NULL,0,19);
INSERT INTO "sheets_track" VALUES(69,'budget',2,3,0,19);
INSERT INTO "sheets_track" VALUES(70,'assists',1,1,0,19);
INSERT INTO "sheets_track" VALUES(71,'actions',0,NULL,0,20);
INSERT INTO "sheets_track" VALUES(72,'move',1,1,0,20);
INSERT INTO "sheets_track" VALUES(73,'drive',2,NULL,0,20);
INSERT INTO "sheets_track" VALUES(74,'wounds',0,NULL,0,20);
INSERT INTO "sheets_track" VALUES(75,'threshold',6,NULL,0,20);
INSERT INTO "sheets_track" VALUES(76,'budget',2,3,0,20);
INSERT INTO "sheets_track" VALUES(77,'assists',1,1,0,20);
INSERT INTO "sheets_track" VALUES(78,'actions',2,NULL,0,21);
INSERT INTO "sheets_track" VALUES(79,'move',1,1,0,21);
INSERT INTO "sheets_track" VALUES(80,'drive',2,NULL,0,21);
INSERT INTO "sheets_track" VALUES(81,'wounds',2,NULL,0,21);
INSERT INTO "sheets_track" VALUES(82,'threshold',6,NULL,0,21);
INSERT INTO "sheets_track" VALUES(83,'budget',2,3,0,21);
INSERT INTO "sheets_track" VALUES(84,'assists',0,1,0,21);
INSERT INTO "sheets_track" VALUES(85,'actions',0,2,0,22);
INSERT INTO "sheets_track" VALUES(86,'wounds',3,NULL,0,22);
INSERT INTO "sheets_track" VALUES(87,'threshold',6,NULL,0,22);
INSERT INTO "sheets_track" VALUES(88,'harm',1,NULL,0,22);
INSERT INTO "sheets_track" VALUES(89,'armor',0,NULL,0,22);
INSERT INTO "sheets_track" VALUES(120,'actions',2,2,0,23);
INSERT INTO "sheets_track" VALUES(121,'wounds',0,NULL,0,23);
INSERT INTO "sheets_track" VALUES(122,'threshold',6,NULL,0,23);
INSERT INTO "sheets_track" VALUES(123,'harm',0,NULL,0,23);
INSERT INTO "sheets_track" VALUES(124,'armor',0,NULL,0,23);
INSERT INTO "sheets_track" VALUES(125,'harm',5,6,0,25);
INSERT INTO "sheets_track" VALUES(126,'experience',1,NULL,0,25);
CREATE INDEX "sheets_clock_character_id_046cfd06" ON "sheets_clock" ("character_id");
CREATE INDEX "sheets_custommove_character_id_ba4ad4fc" ON "sheets_custommove" ("character_id");
CREATE INDEX "sheets_debility_character_id_29f669a9" ON "sheets_debility" ("character_id");
CREATE INDEX "sheets_gear_character_id_dc72dc60" ON "sheets_gear" ("character_id");
CREATE INDEX "sheets_modifier_character_id_f7a54972" ON "sheets_modifier" ("character_id");
CREATE INDEX "sheets_note_character_id_3c73d665" ON "sheets_note" ("character_id");
CREATE INDEX "sheets_note_event_id_177e9c11" ON "sheets_note" ("event_id");
CREATE INDEX "sheets_campaign_ruleset_id_427a5860" ON "sheets_campaign" ("ruleset_id");
CREATE INDEX "sheets_seatlink_seat_id_d7e193a7" ON "sheets_seatlink" ("seat_id");
CREATE INDEX "sheets_seatrequest_seat_id_f265deed" ON "sheets_seatrequest" ("seat_id");
CREATE INDEX "sheets_agreement_campaign_id_c8aae09f" ON "sheets_agreement" ("campaign_id");
CREATE INDEX "sheets_bond_character_id_b93f1f1b" ON "sheets_bond" ("character_id");
CREATE INDEX "sheets_bond_other_id_f4ec0d6f" ON "sheets_bond" ("other_id");
CREATE INDEX "sheets_change_event_id_6ab5701c" ON "sheets_change" ("event_id");
CREATE INDEX "changes_to_a_row" ON "sheets_change" ("model", "row", "id");
CREATE INDEX "sheets_mark_character_id_a76205d7" ON "sheets_mark" ("character_id");
CREATE INDEX "sheets_seat_campaign_id_ebc89a61" ON "sheets_seat" ("campaign_id");
CREATE INDEX "sheets_event_campaign_id_0a5f39e4" ON "sheets_event" ("campaign_id");
CREATE INDEX "sheets_event_seat_id_d8373dd3" ON "sheets_event" ("seat_id");
CREATE INDEX "sheets_event_thread_id_77a0df7a" ON "sheets_event" ("thread_id");
CREATE INDEX "cancelled" ON "sheets_event" ("cancelled_by_id") WHERE "cancelled_by_id" IS NOT NULL;
CREATE UNIQUE INDEX "one_event_per_tap" ON "sheets_event" ("seat_id", "key") WHERE NOT ("key" = '');
CREATE INDEX "sheets_character_campaign_id_cd373fa0" ON "sheets_character" ("campaign_id");
CREATE INDEX "sheets_character_seat_id_3622a80a" ON "sheets_character" ("seat_id");
CREATE INDEX "sheets_session_campaign_id_3da1819f" ON "sheets_session" ("campaign_id");
CREATE INDEX "sheets_stat_character_id_4932d625" ON "sheets_stat" ("character_id");
CREATE INDEX "sheets_text_character_id_90eb734c" ON "sheets_text" ("character_id");
CREATE INDEX "sheets_track_character_id_aaea7787" ON "sheets_track" ("character_id");
CREATE INDEX "feed" ON "moves_roll" ("campaign_id", "id");
CREATE UNIQUE INDEX "one_latest_roll" ON "moves_roll" ("character_id") WHERE "latest";
CREATE INDEX "waiting_prompts" ON "moves_prompt" ("character_id") WHERE (NOT "optional" AND "present");
CREATE INDEX "optional_offers" ON "moves_prompt" ("character_id") WHERE ("optional" AND "present");
CREATE INDEX "moves_roll_character_id_bbd12da8" ON "moves_roll" ("character_id");
CREATE INDEX "moves_roll_follows_id_0cda8cf2" ON "moves_roll" ("follows_id");
CREATE INDEX "moves_roll_reacts_to_id_98037654" ON "moves_roll" ("reacts_to_id");
CREATE INDEX "moves_roll_results_id_eba94668" ON "moves_roll" ("results_id");
CREATE INDEX "moves_roll_ruleset_id_8c1ccec5" ON "moves_roll" ("ruleset_id");
CREATE INDEX "moves_prompt_character_id_677b7bab" ON "moves_prompt" ("character_id");
CREATE INDEX "moves_prompt_roll_id_14575752" ON "moves_prompt" ("roll_id");
CREATE INDEX "moves_amendment_character_id_0cbe2cf3" ON "moves_amendment" ("character_id");
CREATE INDEX "moves_amendment_roll_id_eff96224" ON "moves_amendment" ("roll_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sheets_campaign',4);
INSERT INTO "sqlite_sequence" VALUES('sheets_seat',15);
INSERT INTO "sqlite_sequence" VALUES('sheets_event',153);
INSERT INTO "sqlite_sequence" VALUES('sheets_character',26);
INSERT INTO "sqlite_sequence" VALUES('sheets_session',4);
INSERT INTO "sqlite_sequence" VALUES('sheets_stat',216);
INSERT INTO "sqlite_sequence" VALUES('sheets_text',110);
INSERT INTO "sqlite_sequence" VALUES('sheets_track',128);
INSERT INTO "sqlite_sequence" VALUES('django_migrations',2);
INSERT INTO "sqlite_sequence" VALUES('sheets_change',234);
INSERT INTO "sqlite_sequence" VALUES('sheets_mark',12);
INSERT INTO "sqlite_sequence" VALUES('sheets_gear',42);
INSERT INTO "sqlite_sequence" VALUES('sheets_note',226);
INSERT INTO "sqlite_sequence" VALUES('moves_roll',48);
INSERT INTO "sqlite_sequence" VALUES('sheets_bond',2);
INSERT INTO "sqlite_sequence" VALUES('moves_prompt',15);
INSERT INTO "sqlite_sequence" VALUES('sheets_clock',8);
INSERT INTO "sqlite_sequence" VALUES('sheets_agreement',4);
INSERT INTO "sqlite_sequence" VALUES('sheets_custommove',1);
INSERT INTO "sqlite_sequence" VALUES('sheets_debility',1);
INSERT INTO "sqlite_sequence" VALUES('moves_amendment',3);
INSERT INTO "sqlite_sequence" VALUES('sheets_modifier',1);
COMMIT;
