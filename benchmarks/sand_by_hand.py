"""Circus Maximus's `throw_sand`, with all that it leads to, as a Python programmer would write it.

Like the engine, it leaves the caller's sheets alone and gives back the dice, the text and the events.
"""

OTHER = {"left": "right", "right": "left"}
WHEEL_DAMAGE = {5: 2, 6: 2, 7: 2, 8: 3, 9: 3, 10: 4, 11: 4, 12: 5, 13: 6, 14: 7}


def modifier(car):
    wounds = (2 * car["hits"] <= car["driver_hits"]) + (3 * car["hits"] <= car["driver_hits"])
    return car["driver_modifier"] - car["modifier_lost"] - car["jostled"] - wounds


def driving(car):
    return car["driver"] == "driving" and car["hits"] > 0


class Throw:
    def __init__(self, attacker, defender, race, random):
        self.attacker, self.defender, self.race = dict(attacker), dict(defender), dict(race)
        self.random, self.dice, self.text, self.events = random, [], [], []
        self.value = self.throw_sand(self.attacker, self.defender, "left")

    def two_dice(self):
        faces = [int(self.random() * 6) + 1, int(self.random() * 6) + 1]
        self.dice += faces
        return faces[0] + faces[1]

    def throw_sand(self, attacker, defender, side):
        if self.race["raining"] or attacker["blinded"] or not (driving(attacker) and driving(defender)):
            raise ValueError("Sand cannot be thrown now.")
        if attacker is defender:
            raise ValueError(f"{attacker['name']} cannot attack itself.")
        if attacker["sand_bags"] <= 0:
            raise ValueError(f"{attacker['name']} has no sand.")
        attacker["sand_bags"] -= 1
        self.events.append(("spend_movement", attacker, 1))
        if self.two_dice() + modifier(attacker) < 10:
            self.text.append(f"The sand misses {defender['name']}.")
            return "miss"
        self.text.append(f"The sand hits {defender['name']}.")
        return self.sand_attack(attacker, defender, side, self.two_dice() + modifier(defender))

    def sand_attack(self, attacker, defender, side, total):
        name = defender["name"]
        if total <= 2:
            self.text.append(f"The driver of {name} falls, and is dragged behind the car.")
            self.unseat(defender)
            return "falls"
        if total <= 5:
            self.text += [f"{name} swerves into {attacker['name']}.", "Both cars are damaged."]
            self.ram_wheel(defender, attacker, OTHER[side])
            self.ram_wheel(attacker, defender, side)
            return "swerves_toward"
        if total <= 8:
            self.text += [
                f"{name} must go straight for 2 turns.",
                f"The driver of {name} is hurt in the eye.",
            ]
            if side not in defender["eye_wounds"]:
                defender["eye_wounds"] = [*defender["eye_wounds"], side]
            defender["straight_turns"] = 3
            return "eye_wound"
        if total <= 10:
            way = "outward" if side == "left" else "inward"
            self.text += [f"{name} swerves away from {attacker['name']}.", f"{name} slips 2 lanes {way}."]
            self.events.append(("slip", defender, way, 2))
            return "swerves_away"
        if total == 11:
            defender.update(blinded=True, speed=defender["speed"] // 2)
            self.text.append(
                f"The driver of {name} is blinded, and the speed is locked at {defender['speed']}."
            )
            self.wound(defender, 2)
            return "blinded"
        self.text.append(f"The sand blows back at {attacker['name']}.")
        self.sand_attack(defender, attacker, OTHER[side], 7)
        return "blown_back"

    def wound(self, car, hits):
        was_driving, before = driving(car), modifier(car)
        car["hits"] = max(0, car["hits"] - hits)
        self.text.append(f"The driver of {car['name']} takes {hits} damage and has {car['hits']} left.")
        if car["hits"] == 0:
            self.text.append(f"The driver of {car['name']} dies.")
            if was_driving:
                self.flip(car)
        elif modifier(car) != before:
            self.text.append(f"The modifier of {car['name']} drops to {modifier(car)}.")

    def ram_wheel(self, rammer, rammed, side):
        blades = {"none": 0, "normal": 2, "long": 4}[rammer[f"{OTHER[side]}_blades"]]
        total = self.two_dice() + {"light": -3, "normal": 0, "heavy": 0 if blades else 3}[rammer["car"]]
        points = WHEEL_DAMAGE.get(total, 1 if total < 5 else 8) + blades
        self.damage_wheel(rammed, side, points)
        for wheel in OTHER if points >= 2 else ():
            if rammed[f"{wheel}_damage"] and not rammed["flipped"]:
                margin = (
                    self.two_dice()
                    - rammed[f"{wheel}_damage"]
                    - (rammed["left_blades"] != rammed["right_blades"])
                )
                fate = "gives way" if margin < 0 else "holds" if margin else "cracks further"
                self.text.append(f"The {wheel} wheel of {rammed['name']} {fate}.")
                if margin < 0:
                    self.flip(rammed)
                elif margin == 0:
                    self.damage_wheel(rammed, wheel, 1)

    def damage_wheel(self, car, side, points):
        taken = min(points, car[f"{side}_wheel"])
        car[f"{side}_damage"] += taken
        car[f"{side}_wheel"] = left = car[f"{side}_wheel"] - taken
        self.text.append(f"The {side} wheel of {car['name']} takes {points} damage and has {left} left.")
        if left == 0:
            self.flip(car)

    def flip(self, car):
        if not car["flipped"]:
            car["flipped"] = True
            self.text.append(f"The car of {car['name']} flips.")
            self.events.append(("wreck", car))
            self.unseat(car)

    def unseat(self, car):
        if car["driver"] == "driving":
            car["driver"] = "dragged"
            self.text.append(f"The team of {car['name']} runs wild.")
            self.events.append(("runs_wild", car))
