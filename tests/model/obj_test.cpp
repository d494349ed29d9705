#include "model/fixture.hpp"

#include <cmath>
#include <numbers>
#include <random>

namespace larder::test {
namespace {

const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

class Obj : public Models {
protected:
    Result<Asset<Model>> read(const std::string& text) const {
        return decode_bytes<Model>(host, "a.obj", bytes_of(text));
    }

    Content with_library(const std::string& statements) {
        return content_of({{"a.obj", square + "mtllib my looks\\a.mtl\nusemtl m\nf 1 2 3"},
                           {"my looks/a.mtl", "newmtl unused\nKd 0 0 0\nnewmtl m\n" + statements}});
    }
    static Result<Asset<Material>> only_material(const Content& content) {
        return decode<Material>(content, "a.obj", {.label = "material/0"});
    }
};

TEST_F(Obj, MakesOneVertexForEachDistinctCorner) {
    const auto model = read(square + "vt 0 0\nvt 1 .25\nf 1/1 2/1 3/1\nf -4/-2 3/2 4/1\n");
    EXPECT_THAT(indices(**model), ElementsAre(0, 1, 2, 0, 3, 4));
    EXPECT_THAT(values(**model, LARDER_VERTEX_POSITION),
                ElementsAre(0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0));
    EXPECT_THAT(values(**model, LARDER_VERTEX_UV), ElementsAre(0, 1, 0, 1, 0, 1, 1, 0.75, 0, 1));
    EXPECT_THAT(primitive(**model).max, ElementsAre(1, 1, 0));
}

TEST_F(Obj, GroupsLieUnderTheirObjectWithAPrimitiveForEachMaterial) {
    const auto model =
        read(square + "o a\ng x\nusemtl m\nf 1 2 3\nusemtl n\nl 1 2 3\nusemtl m\nf 1 3 4\no b\np 1 2\n");
    EXPECT_TRUE(warns_with(model, "unknown-name", {"'n'"}));
    const auto nodes = view(model->nodes);
    ASSERT_EQ(nodes.size(), 3U);
    EXPECT_EQ(view(nodes[nodes[0].parent].name), "a");
    EXPECT_THAT(listed(model->scenes.data->nodes), ElementsAre(1, 2));
    EXPECT_THAT(indices(**model), ElementsAre(0, 1, 2, 0, 2, 3));
    EXPECT_THAT(indices(**model, primitive(**model, 0, 1)), ElementsAre(0, 1, 1, 2));
    EXPECT_EQ(primitive(**model, 0, 1).material, 1U);
    EXPECT_EQ(primitive(**model, 1).topology, LARDER_TOPOLOGY_POINTS);
}

TEST_F(Obj, SmoothingGroupsGiveNormalsWhereTheFileHasNone) {
    const std::string roof = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\ns 1\nf 1 2 3\n";
    const auto smooth = values(**read(roof + "f 2 1 4"), LARDER_VERTEX_NORMAL);
    EXPECT_THAT(std::vector(smooth.begin(), smooth.begin() + 3), ElementsAre(0, 1, 0));
    EXPECT_EQ(smooth.size(), 4U * 3);
    const auto creased = values(**read(roof + "s 2\nf 2 1 4"), LARDER_VERTEX_NORMAL);
    EXPECT_FLOAT_EQ(creased[0], std::sqrt(0.5F));
    EXPECT_EQ(creased.size(), 6U * 3);
    EXPECT_TRUE(values(**read(square + "s off\nf 1 2 3"), LARDER_VERTEX_NORMAL).empty());
}

TEST_F(Obj, TrianglesCoverAnySimplePolygonOnceAndFaceItsWay) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        const int corners = 4 + static_cast<int>(random() % (round % 2 == 0 ? 3 : 40));
        const double way = round % 4 < 2 ? 1 : -1;
        std::string text;
        std::string face = "f";
        for (int i = 0; i < corners; ++i) {
            const double angle = way * 2 * std::numbers::pi * i / corners;
            const double radius = 1 + static_cast<double>(random() % 20);
            text += "v " + std::to_string(radius * std::cos(angle)) + " 7 " +
                    std::to_string(radius * std::sin(angle)) + '\n';
            face += ' ' + std::to_string(i + 1);
        }
        const auto model = read(text + face);
        const auto xyz = values(**model, LARDER_VERTEX_POSITION);
        const auto swept = [&](std::size_t a, std::size_t b) {
            return way * ((double{xyz[a * 3]} * xyz[(b * 3) + 2]) - (double{xyz[b * 3]} * xyz[(a * 3) + 2]));
        };
        double uncovered = 0;
        for (int i = 0; i < corners; ++i) {
            uncovered += swept(i, (i + 1) % corners);
        }
        const auto cut = indices(**model);
        for (std::size_t i = 0; i < cut.size(); i += 3) {
            uncovered -=
                std::abs(swept(cut[i], cut[i + 1]) + swept(cut[i + 1], cut[i + 2]) + swept(cut[i + 2], cut[i]));
        }
        ASSERT_NEAR(uncovered, 0, 1e-3) << text;
    }
}

TEST_F(Obj, ConcaveFacesMayTakeOnlySoMuchWork) {
    const auto star = [&](int corners) {
        std::string text;
        std::string face = "f";
        for (int i = 0; i < corners; ++i) {
            const double angle = 2 * std::numbers::pi * i / corners;
            const double radius = 1000 << (i % 2);
            text += "v " + std::to_string(radius * std::cos(angle)) + ' ' +
                    std::to_string(radius * std::sin(angle)) + " 0\n";
            face += ' ' + std::to_string(i + 1);
        }
        return read(text + face);
    };
    EXPECT_EQ(primitive(**star(2000)).index_count, 1998U * 3);
    EXPECT_TRUE(fails_with(star(40000), "too-big", {"concave"}));
}

TEST_F(Obj, IndicesWidenWhenSixteenBitsRunOut) {
    for (const int count : {65535, 65536}) {
        std::string text;
        for (int i = 0; i < count; ++i) {
            text += "v 0 0 0\np -1\n";
        }
        const auto model = read(text);
        EXPECT_EQ(primitive(**model).index_size, count == 65535 ? 2U : 4U);
        EXPECT_EQ(indices(**model).back(), count - 1U);
    }
}

TEST_F(Obj, TakesEverySpellingOfTheSameThing) {
    const std::string plain = whole(read(square + "f 1 2 3"));
    for (const std::string& text :
         {square + "f 1 \\\n 2\\\r\n3 # three", square + "f\t1/\t2//\t+3", "f 1 2 3\n" + square,
          "# caf\xE9\n" + square + "f 1 2 3", replaced(square, "\n", "\r") + "f 1 2 3",
          std::string("v 1e-60 0. .0 1\nv +1 0 0\nv 10E-1 1 0#\nf 1 2 3")}) {
        EXPECT_EQ(whole(read(text)), plain) << text;
    }
}

TEST_F(Obj, NamesTheLineOfWhatIsWrong) {
    for (const auto& [line, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"v 1,5 2 3", "decimals take a point"},
             {"v 1 2", "end of the line"},
             {"v nan 0 0", "'nan'"},
             {"v 1e39 0 0", "1e39"},
             {"vn 1 2 3 4", "'4'"},
             {"f 1 2", "at least 3"},
             {"f 0 1 2", "no vertex 0"},
             {"f 1 2 5", "no vertex 5"},
             {"f 1 2 -5", "no vertex -5"},
             {"f 1/1 2/1 3/1", "no texture coordinate 1"},
             {"f 1 2 3.5", ".5"},
             {"f 1 2 99999999999", "99999999999"},
             {"f 1//1 2 3", "only some"}}) {
        EXPECT_TRUE(fails_with(read(square + line + '\n'), "parse", {"a.obj:5", words}));
    }
    EXPECT_TRUE(fails_with(read("# nothing"), "empty"));
    EXPECT_TRUE(fails_with(read(square + "o " + std::string(4097, 'a')), "too-big", {"a.obj:5"}));
    EXPECT_TRUE(fails_with(read(std::string("\xFF\xFEv\0 \0", 6)), "not-text", {"UTF-16"}));
    EXPECT_TRUE(warns_with(read(square + "f 1 2 3\ncurv 0 1 1 2"), "unsupported", {"a.obj:6", "curv"}));
    EXPECT_TRUE(warns_with(read(square), "empty", {"points"}));
}

TEST_F(Obj, ANameThatIsNotUtf8IsTakenAsLatin1) {
    const auto latin = read(square + "g caf\xE9\nf 1 2 3");
    EXPECT_TRUE(warns_with(latin, "not-text", {"a.obj:5", "Latin-1"}));
    EXPECT_EQ(view(latin->meshes.data->name), "café");
    EXPECT_EQ(whole(read(square + "g café\nf 1 2 3")), whole(latin));
}

TEST_F(Obj, ReadsVertexColours) {
    EXPECT_THAT(values(**read("v 0 0 0\nv 1 0 0 1 .5 0\nv 0 1 0\nf 1 2 3"), LARDER_VERTEX_COLOUR),
                ElementsAre(1, 1, 1, 1, 0.5, 0, 1, 1, 1));
}

TEST_F(Obj, MaterialsAreOfTheStandardKind) {
    const Content content = with_library("Kd .5\nTr .25\nNs 250\nPm 1\nKa 1 2 3\nmap_Kd -s 2 4 -o .5 1 -clamp "
                                         "on maps\\a b%20.png\nmap_Bump bump.png -bm 3\n");
    const auto made = only_material(content);
    EXPECT_THAT(made->base_colour, ElementsAre(0.5, 0.5, 0.5, 0.75));
    EXPECT_EQ(made->alpha_mode, LARDER_ALPHA_BLEND);
    EXPECT_EQ(made->roughness, 0.5);
    EXPECT_EQ(made->metallic, 1);
    EXPECT_EQ(view(made->images.data->image.path), "my looks/maps/a b%20.png");
    const auto textures = view(made->textures);
    EXPECT_THAT(textures[0].offset, ElementsAre(0.5, -4));
    EXPECT_EQ(textures[0].wrap_t, LARDER_WRAP_CLAMP);
    EXPECT_EQ(view(textures[1].name), "bump");
    EXPECT_THAT(listed(view(made->parameters)[0].values), ElementsAre(3));
    EXPECT_THAT(listed(view(made->parameters)[1].values), ElementsAre(1, 2, 3));
    EXPECT_TRUE(reports(checked(content), "missing-file", {"a.obj:5: warning", "bump.png"}));
}

TEST_F(Obj, AMissingLibraryIsAWarningAndABrokenOneAnError) {
    EXPECT_TRUE(warns_with(read(square + "mtllib gone.mtl\nf 1 2 3"), "missing-file", {"gone.mtl"}));
    EXPECT_TRUE(warns_with(read(square + "mtllib ../out.mtl\nf 1 2 3"), "outside-root"));
    EXPECT_TRUE(fails_with(decode<Model>(with_library("Kd 0,5 0 0"), "a.obj"), "parse", {"a.mtl:4", "0,5"}));
    EXPECT_TRUE(warns_with(decode<Model>(with_library("Kd spectral a.rfl"), "a.obj"), "unsupported",
                           {"a.mtl:4", "Kd"}));
}

TEST_F(Obj, CountsInTheCorpusMatchFromAFolderAndAZip) {
    SKIP_WITHOUT_CORPUS();
    const auto rows = read_table(corpus("obj") / "expected.tsv");
    ASSERT_EQ(rows.size(), 16U);
    for (const auto& source : {corpus("obj"), temp.zip("obj.zip", read_folder(corpus("obj")))}) {
        const Content content = mounted(host, {source});
        for (const auto& row : rows) {
            SCOPED_TRACE(row[0]);
            const auto model = decode<Model>(content, row[0]);
            ASSERT_TRUE(succeeds(model));
            std::array<std::uint32_t, 5> drawn{};
            for (const auto& mesh : view(model->meshes)) {
                for (const Primitive& each : view(mesh.primitives)) {
                    drawn.at(each.topology) += each.index_count;
                }
            }
            EXPECT_EQ(std::to_string(drawn[LARDER_TOPOLOGY_TRIANGLES] / 3), row[5]);
            EXPECT_EQ(drawn[LARDER_TOPOLOGY_LINES] > 0, row[6] != "0");
            EXPECT_EQ(drawn[LARDER_TOPOLOGY_POINTS] > 0, row[7] != "0");
            EXPECT_EQ(bool(reports(model.problems(), "missing-file")), row[9].starts_with("no"));
            EXPECT_FALSE(reports(model.problems(), "unknown-name"));
        }
        EXPECT_TRUE(reports(checked(content), "missing-file",
                            {"texture-filename-with-whitespace.obj", "'bump 01.png'"}));
    }
}

} // namespace
} // namespace larder::test
