# Cada texto del reglamento, seguido de su traducción. Las partes ${…} se copian tal cual.

# about.yaml
Sistema Sombra combat:
  Combate del Sistema Sombra
Shooting, close combat, wounds and whole fights, each attack settled by one roll of three d10.:
  Disparos, cuerpo a cuerpo, heridas y combates enteros. Cada ataque se resuelve con una sola tirada de tres d10.

# action-roll.yaml
How good a success is, or how bad a failure.:
  Lo bueno que es un éxito, o lo malo que es un fallo.
The two damage dice added together.:
  La suma de los dos dados de daño.
All three dice show the same number.:
  Los tres dados muestran el mismo número.
Three equal dice are high even when the damage dice total 4 or less.:
  Tres dados iguales dan nivel alto aunque los dados de daño sumen 4 o menos.
One grade of difficulty.:
  Un grado de dificultad.
Roll the shadow die and then the two damage dice. With the difficulty, they must not pass the target.:
  Tira el dado Sombra y después los dos dados de daño. Sumada la dificultad, no deben superar el objetivo.
Skill plus attribute.:
  Habilidad más atributo.
Added to the dice.:
  Se suma a los dados.
"Shadow die ${shadow}, damage dice ${low} and ${high}: ${total} against ${target}, a ${level} ${outcome}.":
  "Dado Sombra ${shadow}, dados de daño ${low} y ${high}: ${total} contra ${target}, ${outcome} ${level}."
"Shadow die ${shadow}, damage dice ${low} and ${high}, difficulty ${difficulty}: ${total} against ${target}, a ${level} ${outcome}.":
  "Dado Sombra ${shadow}, dados de daño ${low} y ${high}, dificultad ${difficulty}: ${total} contra ${target}, ${outcome} ${level}."

# close-combat.yaml
The order of the levels of success. An attack must outrank the dodge.:
  El orden de los niveles de éxito. El ataque debe superar a la esquiva.
A failed dodge is below any success.:
  Una esquiva fallida queda por debajo de cualquier éxito.
The damage type of a blow with empty hands, or with the butt of a gun.:
  El tipo de daño de un golpe con las manos vacías o con la culata de un arma.
One blow, which the defender may dodge or ignore.:
  Un golpe, que el defensor puede esquivar o ignorar.
${attacker.name} swings at ${defender.name}.:
  ${attacker.name} lanza un golpe a ${defender.name}.
${attacker.name} strikes at ${defender.name} (${attacker.weapon.name}).:
  ${attacker.name} ataca a ${defender.name} (${attacker.weapon.name}).
The blow misses.:
  El golpe falla.
Try to hold the defender. Gives true if it works.:
  Intenta sujetar al defensor. Indica si lo consigue.
A held fighter cannot dodge, and can do nothing but try to break free.:
  Un combatiente sujeto no puede esquivar, y solo puede intentar soltarse.
${attacker.name} tries to hold ${defender.name}.:
  ${attacker.name} intenta sujetar a ${defender.name}.
${attacker.name} holds ${defender.name}.:
  ${attacker.name} sujeta a ${defender.name}.
Try to knock the defender's weapon away. Gives true if it works.:
  Intenta desarmar al defensor. Indica si lo consigue.
${defender.name} has no weapon in hand.:
  ${defender.name} no empuña ningún arma.
${attacker.name} tries to disarm ${defender.name}.:
  ${attacker.name} intenta desarmar a ${defender.name}.
Try to throw the defender to the ground. Gives true if it works.:
  Intenta derribar al defensor. Indica si lo consigue.
${attacker.name} tries to knock ${defender.name} down.:
  ${attacker.name} intenta derribar a ${defender.name}.
The attacker, who is held, tries to get away from the defender. Gives true if it works.:
  El atacante, que está sujeto, intenta soltarse del defensor. Indica si lo consigue.
A held fighter breaks free with the same roll as a hold.:
  Un combatiente sujeto se suelta con la misma tirada que se usa para sujetar.
${defender.name} is not holding ${attacker.name}.:
  ${defender.name} no está sujetando a ${attacker.name}.
${attacker.name} tries to break free of ${defender.name}.:
  ${attacker.name} intenta soltarse de ${defender.name}.
${attacker.name} is free.:
  ${attacker.name} se suelta.
The roll for holding, disarming, knocking down and breaking free.:
  La tirada para sujetar, desarmar, derribar y soltarse.
A manoeuvre is rolled as a blow is, with its effect in place of damage.:
  Una maniobra se tira igual que un golpe, con su efecto en lugar del daño.
The attempt fails.:
  El intento falla.
Before any dice are rolled, a defender who is able to dodge chooses whether to.:
  Antes de tirar ningún dado, el defensor que puede esquivar decide si lo hace.
${defender.name} cannot dodge.:
  ${defender.name} no puede esquivar.
Does ${defender.name} dodge the attack or ignore it?:
  ¿${defender.name} esquiva el ataque o lo ignora?
${defender.name} ignores the attack.:
  ${defender.name} ignora el ataque.
The attacker rolls, and then a defender who dodges. A hit is a success of a higher level than the dodge.:
  Tira el atacante y después el defensor, si esquiva. Acierta un éxito de mayor nivel que la esquiva.
${defender.name} dodges, as the attack is of no higher level.:
  ${defender.name} esquiva, pues el ataque no es de mayor nivel.
Roll a dodge, and give the rank of its level.:
  Tira una esquiva y da el puesto de su nivel.
Dodging does not use up the defender's turn.:
  Esquivar no gasta el turno del defensor.
${defender.name} tries to dodge.:
  ${defender.name} intenta esquivar.

# damage.yaml
Where a hit lands. A shadow die of 10 is the 0.:
  La localización de un ataque que acierta. Un 10 en el dado Sombra es el 0.
The shadow die.:
  El dado Sombra.
Hit in the head.:
  Le da en la cabeza.
Hit in the chest.:
  Le da en el pecho.
Hit in the right arm.:
  Le da en el brazo derecho.
Hit in the left arm.:
  Le da en el brazo izquierdo.
Hit in the abdomen.:
  Le da en el abdomen.
Hit in the right leg.:
  Le da en la pierna derecha.
Hit in the left leg.:
  Le da en la pierna izquierda.
The nine damage types, read from the two damage dice.:
  Los nueve tipos de daño, que se leen en los dos dados de daño.
The damage type, 0 to VIII.:
  El tipo de daño, de 0 a VIII.
The smaller damage die.:
  El dado de daño menor (d-).
The larger damage die.:
  El dado de daño mayor (d+).
Bare hands and feet, and blunt weapons.:
  Manos y pies desnudos, y armas contundentes.
Blades.:
  Armas de filo.
Type I damage is the larger die, as the publisher's articles strongly imply.:
  El daño de tipo I es el dado mayor, como dan a entender claramente los artículos de la editorial.
Pistols.:
  Pistolas.
Rifles.:
  Fusiles.
Type III damage is twice the sum of the dice.:
  El daño de tipo III es el doble de la suma de los dados.
Explosions. This is the damage at each location number reached.:
  Explosiones. Este es el daño en cada número de localización alcanzado.
Type IV damage is the smaller die, as a separate wound at each location number from the shadow die upwards.:
  El daño de tipo IV es el dado menor, como una herida aparte en cada número de localización a partir del dado Sombra.
Type V damage is the two dice multiplied.:
  El daño de tipo V es el producto de los dos dados.
Type VI damage is the two dice multiplied, plus the smaller.:
  El daño de tipo VI es el producto de los dos dados, más el menor.
Type VII damage reads the dice as a d100, with the smaller as the tens.:
  El daño de tipo VII lee los dados como un d100, con el menor en las decenas.
Type VIII damage reads the dice as a d100, with the larger as the tens.:
  El daño de tipo VIII lee los dados como un d100, con el mayor en las decenas.
Damage types that reach as many location numbers as the smaller die shows.:
  Tipos de daño que alcanzan tantos números de localización como indique el dado menor.
Damage types that cause blows and no wounds.:
  Tipos de daño que causan golpes y no heridas.
Roll an attack, and read its shadow die and its damage from the same dice. Nobody is harmed yet.:
  Tira un ataque y lee en los mismos dados su dado Sombra y su daño. Todavía no daña a nadie.
The points of damage of a hit, and how many location numbers take them.:
  Los puntos de daño de un ataque que acierta, y cuántos números de localización los reciben.
Deal a hit's damage at each location number it reaches. Gives the first location and the total.:
  Aplica el daño en cada número de localización alcanzado. Da la primera localización y el total.
${target.name}'s vest stops the damage.:
  El chaleco de ${target.name} detiene el daño.

# fight.yaml
Play rounds until one side is left standing, and give that side. Gives none if nobody can win.:
  Juega asaltos hasta que solo queda un bando en pie, y da ese bando. No da ninguno si nadie puede ganar.
Metres between the sides.:
  Metros entre los bandos.
A fight needs fighters, such as fighters=deke,cop.:
  Un combate necesita combatientes, por ejemplo fighters=deke,cop.
— New round —:
  — Nuevo asalto —
Nobody can harm an enemy, so the fight ends with no winner.:
  Nadie puede dañar a un enemigo, así que el combate acaba sin vencedor.
"The fight is over. Left standing: ${[fighter.name for fighter in standing]}.":
  "Fin del combate. En pie: ${[fighter.name for fighter in standing]}."
Whether anyone still standing has a way to harm an enemy who is.:
  Si alguien que sigue en pie tiene forma de dañar a un enemigo que también lo está.
The first enemy listed whom the fighter can harm, or else the first.:
  El primer enemigo de la lista al que el combatiente puede dañar o, si no hay ninguno, el primero.
Shoot if a shot could wound, aiming first if only that would do. Otherwise strike, or else wait.:
  Dispara si el disparo puede herir, y apunta antes si solo así puede. Si no, golpea o, en último caso, espera.
Whether a roll with this shadow die could succeed, with both damage dice at 1.:
  Si una tirada con este dado Sombra puede tener éxito, con un 1 en ambos dados de daño.

# fighters.yaml
Fighters on the same side do not attack each other.:
  Los combatientes de un mismo bando no se atacan entre sí.
Metres in a round.:
  Metros por asalto.
Wears a bulletproof vest.:
  Lleva chaleco antibalas.
Points of lethal damage.:
  Puntos de daño letal.
Points of damage of any kind, wounds included.:
  Puntos de daño de cualquier clase, heridas incluidas.
Out of the fight, whether unconscious or dead.:
  Fuera de combate, ya sea inconsciente o muerto.
Maximum life:
  Vida máxima
Rounds still to lose.:
  Asaltos que aún tiene que perder.
Has spent a full round aiming.:
  Ha dedicado un asalto completo a apuntar.
The weapon lies on the ground.:
  El arma está en el suelo.
The name of whoever holds this fighter.:
  El nombre de quien sujeta a este combatiente.
A mobster, quick on the draw.:
  Un mafioso que desenfunda rápido.
A patrol officer, slower than Deke and a better shot.:
  Un agente de patrulla, más lento que Deke y mejor tirador.
Hired muscle with a knife.:
  Un matón a sueldo con un cuchillo.
A police rifleman in a bulletproof vest.:
  Un tirador de la policía con fusil y chaleco antibalas.
A poacher with a bow.:
  Un cazador furtivo con un arco.
A prizefighter who needs no weapon.:
  Un boxeador profesional que no necesita armas.

# harm.yaml
How bad one wound is, by how many times it holds the victim's resistance.:
  La gravedad de una herida, según cuántas veces contiene la resistencia de la víctima.
A wound is light from once the victim's resistance, and serious from twice. Blows alone have no severity.:
  Una herida es leve desde una vez la resistencia de la víctima, y grave desde el doble. Los simples golpes no tienen gravedad.
What a light or a serious wound does, by location.:
  Lo que hace una herida leve o grave, según la localización.
A serious chest wound hampers as a light one does.:
  Una herida grave en el pecho penaliza igual que una leve.
A serious arm wound also hampers as a light one does.:
  Una herida grave en un brazo también penaliza igual que una leve.
A wound in the abdomen or a leg does nothing beyond its damage.:
  Una herida en el abdomen o en una pierna no tiene más efecto que su daño.
Life is this many times resistance.:
  La vida es la resistencia multiplicada por este número.
Rounds stunned by a light head wound.:
  Asaltos de aturdimiento por una herida leve en la cabeza.
Difficulty of every physical action after a chest wound.:
  Dificultad de toda acción física tras una herida en el pecho.
Difficulty of whatever is done with a wounded arm.:
  Dificultad de cuanto se haga con un brazo herido.
Mark points of damage on a fighter's two tracks. A wound point is also a blow point.:
  Anota puntos de daño en los dos contadores de un combatiente. Un punto de herida es también un punto de golpe.
Blows that reach a fighter's life knock out, and wounds that reach it kill.:
  Los golpes que igualan la vida de un combatiente lo dejan inconsciente, y las heridas que la igualan lo matan.
The points are wounds as well as blows.:
  Los puntos son heridas además de golpes.
${target.name} takes ${points} damage, a ${severity} wound (wounds ${target.wounds}, blows ${target.blows}, life ${target.life}).:
  ${target.name} sufre ${points} de daño, una herida ${severity} (heridas ${target.wounds}, golpes ${target.blows}, vida ${target.life}).
${target.name} is killed.:
  ${target.name} muere.
${target.name} takes ${points} damage, not lethal (blows ${target.blows}, life ${target.life}).:
  ${target.name} sufre ${points} de daño no letal (golpes ${target.blows}, vida ${target.life}).
Put a fighter out of the fight.:
  Deja a un combatiente fuera de combate.
${target.name} is knocked out.:
  ${target.name} queda inconsciente.
Stun a fighter for some rounds.:
  Aturde a un combatiente durante unos asaltos.
Stuns do not add up, the longer one stands. Each round of stun costs the fighter one turn.:
  Los aturdimientos no se suman, sino que vale el más largo. Cada asalto de aturdimiento cuesta un turno.
${target.name} is stunned for 1 round.:
  ${target.name} sufre 1 asalto de aturdimiento.
${target.name} is stunned for ${rounds} rounds.:
  ${target.name} sufre ${rounds} asaltos de aturdimiento.
Put a fighter on the ground.:
  Tira a un combatiente al suelo.
${target.name} falls to the ground.:
  ${target.name} cae al suelo.
Make a fighter let go of their weapon, if they hold one.:
  Hace que un combatiente suelte su arma, si empuña alguna.
${target.name} drops the weapon.:
  ${target.name} suelta el arma.
A chest wound hampers attacking and dodging. A second one adds nothing.:
  Una herida en el pecho penaliza al atacar y al esquivar. Una segunda no añade nada.
${target.name} is now at +${chest_wound_penalty} on physical actions.:
  ${target.name} tiene ahora +${chest_wound_penalty} en las acciones físicas.
An arm wound hampers attacks if that arm wields the weapon. A second one adds nothing.:
  Una herida en un brazo penaliza los ataques si ese brazo empuña el arma. Una segunda no añade nada.
${target.name} is now at +${arm_wound_penalty} with that arm.:
  ${target.name} tiene ahora +${arm_wound_penalty} con ese brazo.

# round.yaml
What a fighter can declare.:
  Lo que puede declarar un combatiente.
${fighter.name} declares a shot at ${target.name}.:
  ${fighter.name} declara que dispara a ${target.name}.
${fighter.name} declares a round of aiming.:
  ${fighter.name} declara que dedica el asalto a apuntar.
${fighter.name} declares a blow at ${target.name}.:
  ${fighter.name} declara que golpea a ${target.name}.
${fighter.name} declares a hold on ${target.name}.:
  ${fighter.name} declara que sujeta a ${target.name}.
${fighter.name} means to disarm ${target.name}.:
  ${fighter.name} declara que desarma a ${target.name}.
${fighter.name} means to knock ${target.name} down.:
  ${fighter.name} declara que derriba a ${target.name}.
${fighter.name} means to break free.:
  ${fighter.name} declara que intenta soltarse.
${fighter.name} means to pick up the weapon.:
  ${fighter.name} declara que recoge el arma.
${fighter.name} waits.:
  ${fighter.name} espera.
What each declared action does when its turn comes.:
  Lo que hace cada acción declarada cuando llega su turno.
${fighter.name} picks up the weapon.:
  ${fighter.name} recoge el arma.
Picking up a dropped weapon takes a turn.:
  Recoger un arma del suelo cuesta un turno.
The names in the order in which they declare, and in the order in which their actions resolve.:
  Los nombres en el orden en que declaran y en el orden en que se resuelven sus acciones.
"Declaring, slowest first: ${names}. Acting, fastest first: ${reverse(names)}.":
  "Declaran, del más lento al más rápido: ${names}. Actúan, del más rápido al más lento: ${reverse(names)}."
Initiative is not rolled. Secondary initiative breaks ties.:
  La iniciativa no se tira. La iniciativa secundaria deshace los empates.
Initiative equals speed and secondary initiative equals agility. On a full tie, whoever is listed first acts first.:
  La iniciativa es igual a la velocidad, y la secundaria a la agilidad. Si el empate es total, actúa antes quien va antes en la lista.
One round. Everyone declares, slowest first, and the actions resolve, fastest first.:
  Un asalto. Todos declaran, empezando por el más lento, y las acciones se resuelven empezando por el más rápido.
A fighter chooses a target, if there are several, and an action.:
  Un combatiente elige un blanco, si hay varios, y una acción.
Whom does ${fighter.name} go for?:
  ¿A por quién va ${fighter.name}?
What does ${fighter.name} do?:
  ¿Qué hace ${fighter.name}?
The actions that a fighter could take against a target now.:
  Las acciones que un combatiente puede emprender ahora contra un blanco.
Close combat reaches anyone within the fighter's movement.:
  El cuerpo a cuerpo alcanza a cualquiera que esté dentro del movimiento del combatiente.
A fighter's turn comes. What has happened since they declared may cost them the action.:
  Llega el turno de un combatiente. Lo ocurrido desde que declaró puede costarle la acción.
Has taken damage earlier in this round.:
  Ha sufrido daño antes en este mismo asalto.
${fighter.name} is stunned and loses the turn.:
  ${fighter.name} pierde el turno por aturdimiento.
${fighter.name} spends the turn getting up.:
  ${fighter.name} dedica el turno a levantarse.
A fallen fighter spends the next turn getting up.:
  Un combatiente caído dedica su siguiente turno a levantarse.
${fighter.name} has just been wounded, and loses the shot.:
  ${fighter.name} acaba de recibir una herida y pierde el disparo.
One point of damage is enough to lose that round's shot.:
  Basta un punto de daño para perder el disparo de ese asalto.
${fighter.name} can no longer do what was declared.:
  ${fighter.name} ya no puede hacer lo que declaró.
Whether a declared action can still be taken.:
  Si una acción declarada todavía puede llevarse a cabo.
Refuse a fighter who is stunned, unconscious or dead.:
  Rechaza a un combatiente aturdido, inconsciente o muerto.
A stunned, unconscious or dead fighter neither acts nor dodges.:
  Un combatiente aturdido, inconsciente o muerto ni actúa ni esquiva.
${fighter.name} is out of the fight and cannot act.:
  ${fighter.name} está fuera de combate y no puede actuar.
${fighter.name} is stunned and cannot act.:
  ${fighter.name} sufre aturdimiento y no puede actuar.
Refuse a fighter who cannot act, or is held.:
  Rechaza a un combatiente que no puede actuar o que está sujeto.
${fighter.name} is held, and must break free first.:
  Alguien sujeta a ${fighter.name}, que antes debe soltarse.

# shooting.yaml
Farther is harder, and each weapon has its own idea of far.:
  Cuanto más lejos, más difícil, y cada arma tiene su propia idea de lo que es lejos.
Short, medium and long range add no grade, one and two, and there is no shot beyond long range.:
  Los alcances corto, medio y largo añaden cero, uno y dos grados, y más allá del largo no se puede disparar.
Cover makes a shot harder, but even full cover can be hit.:
  La cobertura dificulta el disparo, pero se puede acertar incluso con cobertura total.
Rounds stunned and a fall, by how many times a bullet's impact reaches into the target's resistance.:
  Asaltos de aturdimiento y caída, según cuántas veces alcanza el impacto de una bala la resistencia del blanco.
An impact above resistance stuns 1 round; above twice, 2 rounds and a fall; above three times, 3 rounds and a fall.:
  Un impacto mayor que la resistencia aturde 1 asalto; mayor que el doble, 2 asaltos y derriba; mayor que el triple, 3 asaltos y derriba.
The share of their movement that a shooter may use without penalty.:
  La parte de su movimiento que un tirador puede usar sin penalización.
Difficulty of a shot after moving farther than is free.:
  Dificultad de un disparo tras moverse más de lo que es gratuito.
Difficulty of a shot at a moving target.:
  Dificultad de un disparo contra un blanco en movimiento.
Taken off the difficulty of the next shot after a full round of aiming.:
  Se resta de la dificultad del siguiente disparo tras un asalto completo apuntando.
The most rounds for which recoil can stun.:
  El máximo de asaltos que puede aturdir el retroceso.
Recoil stuns for as many rounds as it exceeds the shooter's strength, at most 3.:
  El retroceso aturde tantos asaltos como supere a la fuerza del tirador, hasta un máximo de 3.
Where a bulletproof vest stops a bullet's damage. The source names no locations, so it covers them all.:
  Dónde detiene un chaleco antibalas el daño de una bala. La fuente no cita localizaciones, así que las cubre todas.
One shot. The shooter's own roll decides it, unless it is an arrow that the target sees and dodges.:
  Un disparo. Lo decide la tirada del propio tirador, salvo que sea una flecha que el blanco ve y esquiva.
Metres to the target.:
  Metros hasta el blanco.
Metres that the shooter has moved this round.:
  Metros que el tirador se ha movido en este asalto.
The target sees the shot coming, and so may dodge an arrow.:
  El blanco ve venir el disparo, y por eso puede esquivar una flecha.
${target.name} is out of range, as ${attacker.name}'s weapon reaches ${weapon.long_range} m.:
  ${target.name} está fuera de alcance, pues el arma de ${attacker.name} llega a ${weapon.long_range} m.
${attacker.name} shoots at ${target.name} (${weapon.name}, ${decimal(distance)} m).:
  ${attacker.name} dispara a ${target.name} (${weapon.name}, ${decimal(distance)} m).
An arrow is dodged as a blow is.:
  Una flecha se esquiva igual que un golpe.
The recoil is too much for ${attacker.name}.:
  El retroceso es demasiado para ${attacker.name}.
Spend a full round aiming, to help the next shot. Further rounds add nothing.:
  Dedica un asalto completo a apuntar, lo que facilita el siguiente disparo. Más asaltos no añaden nada.
${attacker.name} takes aim.:
  ${attacker.name} apunta.
Everything that makes a shot harder, added up.:
  La suma de todo lo que dificulta un disparo.
Roll a shot whose difficulty is known, and deal its damage and its impact.:
  Tira un disparo cuya dificultad ya se conoce, y aplica su daño y su impacto.
The shot misses.:
  El disparo falla.
A bullet's impact, which a vest does not stop.:
  El impacto de una bala, que el chaleco no detiene.
The impact is ${force}, against a resistance of ${target.resistance}.:
  El impacto es de ${force}, contra una resistencia de ${target.resistance}.
Refuse a fighter who cannot act, or has nothing in hand to shoot with.:
  Rechaza a un combatiente que no puede actuar o que no empuña nada con que disparar.
${attacker.name} has nothing in hand to shoot with.:
  ${attacker.name} no empuña nada con que disparar.

# weapons.yaml
A pistol's ranges are 10, 25 and 50 m, and its recoil is 4.:
  Los alcances de una pistola son 10, 25 y 50 m, y su retroceso es 4.
A rifle does type III damage, its ranges are 50, 150 and 400 m, and its recoil is 6.:
  Un fusil hace daño de tipo III, sus alcances son 50, 150 y 400 m, y su retroceso es 6.
A bow does type I damage, its ranges are 15, 40 and 80 m, and it has no recoil.:
  Un arco hace daño de tipo I, sus alcances son 15, 40 y 80 m, y no tiene retroceso.
A weapon with no range is for close combat.:
  Un arma sin alcance es de cuerpo a cuerpo.
Its shots have an impact, and a vest stops their damage.:
  Sus disparos tienen impacto, y un chaleco detiene su daño.
Added to a bullet's impact.:
  Se suma al impacto de una bala.
Its shots can be dodged, as arrows can.:
  Sus disparos se pueden esquivar, como las flechas.
A wound in either arm affects it.:
  Le afecta una herida en cualquiera de los dos brazos.
It can be dropped or knocked away.:
  Se puede soltar o arrebatar.

# Palabras sueltas: niveles, localizaciones, opciones y nombres
success: éxito
failure: fallo
low: bajo
medium: medio
high: alto
head: cabeza
chest: pecho
right_arm: brazo derecho
left_arm: brazo izquierdo
abdomen: abdomen
right_leg: pierna derecha
left_leg: pierna izquierda
trivial: trivial
light: leve
serious: grave
none: ninguno
half: media
full: total
short: corto
long: largo
dodge: esquivar
ignore: ignorar
shoot: disparar
aim: apuntar
strike: golpear
hold: sujetar
disarm: desarmar
knock_down: derribar
break_free: soltarse
pick_up: recoger el arma
wait: esperar
weapon: arma
fists: puños
knife: cuchillo
pistol: pistola
rifle: fusil
bow: arco
Fighter: Combatiente
Cop: Policía
Thug: Matón
Marksman: Tirador
Archer: Arquero
Boxer: Boxeador
mob: mafia
law: policía
outlaws: forajidos
stuns: aturde
knocks_out: deja inconsciente
hampers_body: penaliza el cuerpo
also_hampers_body: también penaliza el cuerpo
hampers_arm: penaliza el brazo
drops_weapon: hace soltar el arma
damage_only: solo el daño

# Capítulos, títulos, encabezados y filas
Level of success or failure: Nivel de éxito o de fallo
The two damage dice added together: La suma de los dos dados de daño
The three dice: Los tres dados
Three equal dice: Tres dados iguales
Target number: Objetivo
Order of the levels: Orden de los niveles
Level of the roll: Nivel de la tirada
Strike in close combat: Golpear cuerpo a cuerpo
Choose whether to dodge: Decidir si se esquiva
Attack against dodge: Ataque contra esquiva
Hit location: Localización
Shadow die: Dado Sombra
Damage by type: Daño según el tipo
Damage type: Tipo de daño
Smaller die: Dado menor
Larger die: Dado mayor
The smaller die, not lethal: El dado menor, no letal
The larger die: El dado mayor
The two dice added: La suma de los dos dados
Twice the sum of the dice: El doble de la suma de los dados
The smaller die, at that many location numbers: El dado menor, en otros tantos números de localización
The two dice multiplied: El producto de los dos dados
From 1 to 100 points.: De 1 a 100 puntos.
The two dice multiplied, plus the smaller: El producto de los dos dados, más el menor
From 2 to 110 points.: De 2 a 110 puntos.
The dice as a d100, the smaller as the tens: Los dados como un d100, con el menor en las decenas
From 1 to 100 points. The tens die counts one less than it shows.: De 1 a 100 puntos. El dado de las decenas vale uno menos de lo que marca.
The dice as a d100, the larger as the tens: Los dados como un d100, con el mayor en las decenas
Attack roll: Tirada de ataque
Damage of a hit: Daño de un acierto
Land a hit: Aplicar un acierto
Points of damage: Puntos de daño
Location numbers reached: Números de localización alcanzados
Whole fight: Combate completo
Whether the fight goes on: Si el combate continúa
Whether a roll can succeed: Si una tirada puede tener éxito
Dodge: Esquiva
Bulletproof vest: Chaleco antibalas
Chest wounded: Herida en el pecho
Weapon arm wounded: Herida en el brazo del arma
Other arm wounded: Herida en el otro brazo
Rounds stunned: Asaltos de aturdimiento
Has aimed: Ha apuntado
Wound severity: Gravedad de la herida
Whole times that the damage holds the resistance: Veces enteras que el daño contiene la resistencia
Effects of a wound: Efectos de una herida
Location: Localización
Severity: Gravedad
The victim is stunned.: La víctima queda aturdida.
The victim is knocked out.: La víctima queda inconsciente.
Every physical action is harder.: Toda acción física es más difícil.
Hampers the body: Penaliza el cuerpo
Whatever is done with that arm is harder.: Cuanto se haga con ese brazo es más difícil.
Hampers the arm: Penaliza el brazo
The arm is hampered, and drops what it holds.: El brazo queda penalizado y suelta lo que empuña.
Drops the weapon: Suelta el arma
Take damage: Sufrir daño
Drop the weapon: Soltar el arma
Chest wound: Herida en el pecho
Arm wound: Herida en un brazo
Action: Acción
Carry out an action: Resolver una acción
Declared action: Acción declarada
Shoots at the target.: Dispara al blanco.
Spends the round aiming.: Dedica el asalto a apuntar.
Strikes at the target in close combat.: Golpea al blanco cuerpo a cuerpo.
Tries to hold the target.: Intenta sujetar al blanco.
Tries to disarm the target.: Intenta desarmar al blanco.
Tries to knock the target down.: Intenta derribar al blanco.
Tries to break free.: Intenta soltarse.
Order of initiative: Orden de iniciativa
Declare an action: Declarar una acción
Possible actions: Acciones posibles
Take a turn: Jugar un turno
Wounded this round: Herido en este asalto
Whether an action is still possible: Si una acción sigue siendo posible
Who may act: Quién puede actuar
Who may act freely: Quién puede actuar con libertad
The weapon's range band: Alcance del arma
No added difficulty.: Sin dificultad añadida.
One grade harder.: Un grado más de dificultad.
Two grades harder.: Dos grados más de dificultad.
The target's cover: Cobertura del blanco
Bullet impact: Impacto de bala
Impact divided by resistance, rounded up: Impacto entre resistencia, redondeado hacia arriba
Impact: Impacto
No effect.: Sin efecto.
Stunned for 1 round.: 1 asalto de aturdimiento.
Stunned for 2 rounds, and falls.: 2 asaltos de aturdimiento, y cae al suelo.
Stunned for 3 rounds, and falls.: 3 asaltos de aturdimiento, y cae al suelo.
Shooter: Quien dispara
Metres moved: Metros recorridos
Moving target: Blanco en movimiento
Shot seen coming: Ve venir el disparo
Resolve a shot: Resolver un disparo
Take a bullet's impact: Recibir el impacto de una bala
Who may shoot: Quién puede disparar
Fires bullets: Dispara balas
Can be dodged: Se puede esquivar
Two-handed: A dos manos
Can be dropped: Se puede soltar
Fighters and weapons: Combatientes y armas
Making a roll: Hacer una tirada
Playing a round: Jugar un asalto
Taking a shot: Disparar
Fighting hand to hand: Luchar cuerpo a cuerpo
Damage and wounds: Daño y heridas

# Fuentes
The publisher's articles (edsombra.com):
  Los artículos de la editorial (edsombra.com)
The publisher's articles (edsombra.com), and Rol Negro, "El Sistema Sombra":
  Los artículos de la editorial (edsombra.com) y Rol Negro, «El Sistema Sombra»
A GM's public summary for Comandos de Guerra:
  El resumen público de un director de juego para Comandos de Guerra
Rol Negro, "Combate y heridas" (2011):
  Rol Negro, «Combate y heridas» (2011)
Rol Negro, "Combate y heridas" (2011), for bare hands; the publisher's articles (edsombra.com), for blunt weapons:
  Rol Negro, «Combate y heridas» (2011), para las manos desnudas; los artículos de la editorial (edsombra.com), para las armas contundentes
Rol Negro, "Combate y heridas" (2011), for the damage type:
  Rol Negro, «Combate y heridas» (2011), para el tipo de daño
Rol Negro, "Combate y heridas" (2011); the figures are the publisher's (edsombra.com):
  Rol Negro, «Combate y heridas» (2011); las cifras son de la editorial (edsombra.com)
Rol Negro, "Combate y heridas" (2011); the progression is the publisher's (edsombra.com):
  Rol Negro, «Combate y heridas» (2011); la progresión es de la editorial (edsombra.com)
Rol Negro, "Combate y heridas" (2011), for shots; the publisher's articles (edsombra.com), for blows:
  Rol Negro, «Combate y heridas» (2011), para los disparos; los artículos de la editorial (edsombra.com), para los golpes
Rol Negro, "Combate y heridas" (2011); the figures are from a GM's public summary for Comandos de Guerra:
  Rol Negro, «Combate y heridas» (2011); las cifras son del resumen público de un director de juego para Comandos de Guerra
Rol Negro, "Combate y heridas" (2011); that they add up is from a GM's public summary for Comandos de Guerra:
  Rol Negro, «Combate y heridas» (2011); que se suman lo dice el resumen público de un director de juego para Comandos de Guerra

# Constantes
grade: grado de dificultad
unarmed_damage_type: tipo de daño sin armas
spreading_types: tipos de daño que se extienden
non_lethal_types: tipos de daño no letales
life_per_resistance: vida por punto de resistencia
head_wound_stun: aturdimiento por herida en la cabeza
chest_wound_penalty: penalización por herida en el pecho
arm_wound_penalty: penalización por herida en un brazo
free_movement: movimiento sin penalización
moving_shooter_penalty: penalización por disparar en movimiento
moving_target_penalty: penalización por blanco en movimiento
aiming_bonus: bonificación por apuntar
longest_recoil_stun: aturdimiento máximo por retroceso
vest_covers: zonas que cubre el chaleco

# La ficha de combatiente
fighter: combatiente
name: nombre
side: bando
speed: velocidad
agility: agilidad
strength: fuerza
resistance: resistencia
movement: movimiento
shooting: disparo
fighting: lucha
weapon_arm: brazo del arma
wounds: heridas
blows: golpes
knocked_out: fuera de combate
prone: en el suelo
disarmed: desarmado
held_by: sujeto por
initiative: iniciativa
secondary_initiative: iniciativa secundaria
life: vida
dead: muerto
can_act: puede actuar
held: sujeto
armed: armado
body_penalty: penalización física
attack_penalty: penalización al ataque
unprotected: números sin protección
deke: Deke
Deke: Deke
cop: policía
thug: matón
marksman: tirador
archer: arquero
boxer: boxeador

# La ficha de arma
damage_type: tipo de daño
I: I
II: II
III: III
IV: IV
V: V
VI: VI
VII: VII
VIII: VIII
short_range: alcance corto
medium_range: alcance medio
long_range: alcance largo
recoil: retroceso
extra_impact: impacto adicional
ranged: a distancia

# Tablas y reglas sin título
action_roll: tirada de acción
manoeuvre: maniobra
dodge_roll: tirada de esquiva
usual_target: blanco habitual
usual_action: acción habitual
knock_out: dejar inconsciente
stun: aturdir
fall: caer
declaration: declaración
turn_order: orden de turnos
combat_round: asalto de combate
range_difficulty: dificultad por distancia
cover_difficulty: dificultad por cobertura
shot_difficulty: dificultad del disparo

# Datos, columnas y resultados
level: nivel
mixed: distintos
triple: iguales
damage_dice: dados de daño
shadow: dado Sombra
target: blanco
difficulty: dificultad
hit: acierto
location: localización
damage: daño
attacker: atacante
defender: defensor
reaction: reacción
skill: habilidad
dodging: esquiva
points: puntos
spread: extensión
bullet: bala
fighters: combatientes
distance: distancia
enemies: enemigos
severity: gravedad
lethal: letal
rounds: asaltos
arm: brazo
action: acción
declare: declaran
resolve: actúan
cover: cobertura
falls: cae
Is neither knocked out nor stunned.: No está fuera de combate ni aturdido.
Someone holds this fighter.: Alguien sujeta a este combatiente.
Has a weapon in hand.: Empuña un arma.
The difficulty that a chest wound adds.: La dificultad que añade una herida en el pecho.
The difficulty that wounds in the chest and the weapon arm add.: La dificultad que añaden las heridas en el pecho y en el brazo del arma.
The faces of the shadow die on which a bullet would wound.: Los números del dado Sombra con los que una bala heriría.
